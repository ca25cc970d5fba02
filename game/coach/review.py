"""Judge a decision on what the player could know when making it."""

from game.coach.choices import Decision, distinct_plays, position_before
from game.coach.judgement import BLUNDER, INACCURACY, MISTAKE, Alternative, Judgement, Verdict
from game.coach.race import LEAST_LOG, race
from game.coach.reason import Reason, Statement
from game.coach.reasons import explain_error, standout
from game.coach.trial import Record, Trial
from game.coach.wording import DEFAULT_NAMES, Names, english
from game.engine import NO_CARDS, Cards, Deal, Seat, SeatView

# Standard errors that a cost must exceed. Above the usual 2, as it is tested after every round.
CERTAINTY = 2.3
CONFIRMING_ROUNDS = (96, 128, 160)  # deals
SEED = 0  # the table's hints use it too, so a review begins from the deals that the hint saw


def judge(deal: Deal, seat: Seat, decision: Decision, names: Names = DEFAULT_NAMES) -> Judgement:
    """`decision` is one of `decisions(deal, seat)`. The same view always gets the same answer."""
    view, chosen = position_before(deal, decision).view(seat), decision.chosen
    trial, equals = Trial(view, SEED), _equals(view)
    records = race(trial, _including(chosen, equals.get(chosen, NO_CARDS), trial.candidates()))
    challenger = next(each for each in records if each.cards != chosen)

    # A race's winner has usually been lucky, so the cost is measured afresh.
    own, other = _confirm(trial, chosen, challenger.cards)
    gap, error = own.gap(other)
    gap = round(gap, 1)  # as it is shown, so that a figure never contradicts its verdict
    cost, noise = max(0.0, gap), round(CERTAINTY * error, 2)
    verdict = verdict_for(cost, noise)
    found: Statement | None
    if verdict.is_error:
        found = explain_error(view, other.outlook, own.outlook)
    else:  # a reason for a gap that may be chance would be made up
        found = standout(view, own.outlook, other.outlook)
    why = Reason((found,) if found else ())

    # The rest met fewer deals, so each is placed by its gap on those that it shared.
    base, behind = round(other.outlook.points, 1), {chosen: gap, other.cards: 0.0}
    for each in records:
        behind.setdefault(each.cards, max(0.0, each.gap(challenger)[0]))
    return Judgement(
        play_count=decision.play_count,
        chosen=chosen,
        alternatives=tuple(
            Alternative(cards, round(base + behind[cards], 1), equals.get(cards, NO_CARDS))
            for cards in sorted(behind, key=behind.__getitem__)
        ),
        cost=cost,
        noise=noise,
        verdict=verdict,
        reason=english(why, names),
        samples=len(own),
        why=why,
        names={seat: names[seat] for seat in why.seats},
    )


def verdict_for(cost: float, noise: float) -> Verdict:
    if cost == 0:
        return Verdict.BEST
    if cost <= noise or cost < INACCURACY:
        return Verdict.FINE
    if cost < MISTAKE:
        return Verdict.INACCURACY
    return Verdict.MISTAKE if cost < BLUNDER else Verdict.BLUNDER


def _equals(view: SeatView) -> dict[Cards, Cards]:
    """For each legal card, the others that would do just the same."""
    runs = distinct_plays(view)
    return {frozenset({card}): frozenset(run) - {card} for run in runs for card in run}


def _including(chosen: Cards, equals: Cards, candidates: dict[Cards, float]) -> dict[Cards, float]:
    """The player's own choice is always a candidate, and stands for its equals."""
    renamed = {chosen if each <= equals else each: log for each, log in candidates.items()}
    renamed.setdefault(chosen, LEAST_LOG)
    return renamed


def _confirm(trial: Trial, chosen: Cards, challenger: Cards) -> tuple[Record, Record]:
    """Compare two choices until it is clear whether the first is an error, or the deals run out."""
    own, other = Record(chosen), Record(challenger)
    for deals in CONFIRMING_ROUNDS:
        trial.run([own, other], deals)
        gap, error = own.gap(other)
        if gap + error < INACCURACY or gap - CERTAINTY * error >= INACCURACY:
            break
    return own, other
