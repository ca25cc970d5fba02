"""Judge a decision on what the player could know when making it."""

from game.coach.choices import Decision, equals_of, position_before
from game.coach.comparison import SEED, compare
from game.coach.judgement import Alternative, Judgement
from game.coach.measure import POINTS_A_MATCH
from game.coach.race import race
from game.coach.record import Record
from game.coach.trial import Trial
from game.coach.wording import DEFAULT_NAMES, Names, english
from game.engine import Deal, Seat


def judge(deal: Deal, seat: Seat, decision: Decision, names: Names = DEFAULT_NAMES) -> Judgement:
    """`decision` is one of `decisions(deal, seat)`. The same view always gets the same answer."""
    view, chosen = position_before(deal, decision).view(seat), decision.chosen
    trial = Trial(view, SEED)
    standings = race(trial)
    found, own, hinted = compare(trial, standings, chosen)

    # The rest met fewer deals, so each is placed by its gap on those that it shared.
    same = chosen | equals_of(view, chosen)
    behind = {own: round(trial.scale * own.gap(hinted)[0], 1), hinted: 0.0}
    for each in standings.records[1:]:
        if not (each.cards <= same):
            behind[each] = max(0.0, trial.scale * each.gap(standings.best)[0])
    ranked = sorted(behind, key=behind.__getitem__)

    def alternative(record: Record) -> Alternative:
        equals = equals_of(view, record.cards)
        loss = round(round(trial.scale * float(hinted.loss.mean()), 1) + behind[record], 1)
        if not trial.for_the_match:
            return Alternative(record.cards, loss, equals)
        chance = round(min(max(1 - loss / POINTS_A_MATCH, 0), 1), 3)
        return Alternative(record.cards, round(float(record.points.mean()), 1), equals, chance)

    return Judgement(
        play_count=decision.play_count,
        chosen=chosen,
        alternatives=tuple(map(alternative, ranked)),
        cost=found.cost,
        noise=found.noise,
        verdict=found.verdict,
        reason=english(found.why, names),
        samples=len(own),
        why=found.why,
        names={seat: names[seat] for seat in found.why.seats},
        rival=found.best if ranked[0].cards == found.rival else found.rival,
        stakes=round(behind[ranked[-1]] - behind[ranked[0]], 1),
        scale=trial.scale,
    )
