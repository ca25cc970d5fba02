"""Why one move is better than another.

The gap between them is split into parts, and the largest is traced to where it arises in the
simulated deals: this trick, a card that is kept, or being on lead. A rule for that source then
gives a fact of the position that holds for the better move and not for its rival.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.coach.parts import largest, split
from game.coach.reason import Part, Reason, Statement
from game.coach.reasons import (
    alike,
    certain,
    holding,
    jack,
    lead,
    match,
    moon,
    passing,
    stakes,
    this_trick,
)
from game.coach.reasons.duel import Duel
from game.coach.record import Array, Record, mean_and_error
from game.engine import QUEEN_OF_SPADES, SeatView, Suit

__all__ = ["explain"]

LEAST_SHARE = 0.25  # of a part, that a source must hold to be named as its cause
# Points taken on lead are also some card's points, and the card is the plainer thing to name.
LEAD_DISCOUNT = 0.8
MOST_SENTENCES = 3  # with an aside. A hint has to fit under the trick on a phone.
AS_GOOD = 0.5  # points within which, luck allowed for, another move is mentioned as an equal
# Standard errors by which a part must favour the hint, to be the idea behind a close call.
HINT_OF_A_CAUSE = 1.5
MOON_IN_VIEW = 0.15  # a chance of shooting at which the hand is played for it


def explain(view: SeatView, best: Record, rival: Record, others: Sequence[Record] = ()) -> Reason:
    """Why `best` beats `rival`, or that there is little between them. Both met the same deals."""
    parts = split(view, best, rival)
    duel = Duel(view, best, rival, largest(parts))
    reason = partial(Reason, best=best.cards, rival=rival.cards)
    if (best.loss == rival.loss).all():
        return reason(_no_difference(duel))
    if not rival.is_clearly_behind(best):
        return reason(_close_call(duel, parts))
    fact = _first(duel, _facts(duel))
    if not fact and duel.part in (Part.QUEEN, Part.HEARTS):
        fact = _first(duel, _plain_ideas(duel))
    if not fact and duel.part is Part.MATCH:
        fact = _first(duel, _rules_of_thumb(duel))
    said = [*moon.threat(duel), fact or stakes.does_better(duel)]
    said += _objection(duel, fact)
    said += stakes.at_stake(duel, fact)
    if duel.part is Part.OWN_MOON:
        said += moon.plan(duel)
    equal = next((each for each in others if _is_as_good(each, best, rival)), None)
    if equal and len(said) < MOST_SENTENCES:
        said.append(stakes.as_good(duel, equal.cards))
    return reason(tuple(said), part=duel.part)


def _first(duel: Duel, facts: Iterator[Statement | None]) -> Statement | None:
    fact = next(filter(None, facts), None)
    return certain.sharpened(duel, fact) if fact else None


def _objection(duel: Duel, fact: Statement | None) -> list[Statement]:
    """What a reader would ask next, where only one move parts with the queen or a high heart."""
    if not fact or duel.part not in (Part.QUEEN, Part.HEARTS):
        return []
    answer = passing.the_queen(duel) if duel.view.is_passing else holding.can_wait(duel)
    return [answer] if answer and answer != fact else []


def _no_difference(duel: Duel) -> tuple[Statement, ...]:
    verdict = stakes.no_difference(duel)
    if duel.view.is_passing:
        return tuple(filter(None, (verdict, alike.likeness(duel))))
    is_safe = verdict.kind == "no_difference_when_safe"
    if cause := alike.proof(duel) or (alike.out_of_reach(duel) if is_safe else None):
        return tuple(filter(None, (cause, alike.who_gets_it(duel))))
    idea = alike.likeness(duel) or _first(duel, _rules_of_thumb(duel))
    return tuple(filter(None, (verdict, idea or alike.who_gets_it(duel))))


def _is_as_good(other: Record, best: Record, rival: Record) -> bool:
    return len(other) == len(best) and other is not rival and sum(other.gap(best)) < AS_GOOD


def _close_call(duel: Duel, parts: dict[Part, Array]) -> tuple[Statement, ...]:
    """It names no cause, but gives the idea behind the hint's move where there is one."""
    for part in sorted(parts, key=lambda part: -parts[part].sum()):
        size, error = mean_and_error(parts[part])
        angle = Duel(duel.view, duel.best, duel.rival, part)
        if size > HINT_OF_A_CAUSE * error and (fact := _first(angle, _facts(angle))):
            return stakes.too_close(duel), *moon.threat(angle), fact, *_objection(angle, fact)
    if fact := _first(duel, _rules_of_thumb(duel)):
        return stakes.too_close(duel), fact
    verdict = stakes.too_alike(duel)
    likeness = None if verdict.figures else alike.likeness(duel) or alike.who_gets_it(duel)
    return (verdict, likeness) if likeness else (verdict,)


def _facts(duel: Duel) -> Iterator[Statement | None]:
    """The likeliest cause first."""
    if duel.view.is_passing:
        yield from passing.facts(duel)
    elif duel.part is Part.OWN_MOON:
        yield moon.shooting(duel)
    elif duel.part is Part.OTHER_MOON:
        yield moon.stopping(duel)
    elif duel.part is Part.MATCH:
        yield match.fact(duel)
    elif duel.part is Part.JACK:
        yield jack.fact(duel)
    else:
        yield from _by_source(duel)


def _by_source(duel: Duel) -> Iterator[Statement | None]:
    blame = duel.blame
    sources: list[tuple[float, Callable[[Duel], Statement | None]]] = [
        (blame.now, this_trick.fact),
        (LEAD_DISCOUNT * blame.on_lead, lead.fact),
        *[(blame.of_suit(suit), partial(holding.fact, suit=suit)) for suit in Suit],
    ]
    if duel.follows and duel.card > duel.other and blame.now <= LEAST_SHARE * blame.total:
        # Whichever card pays for it later, the one difference is the lower card that is kept.
        yield holding.gets_rid_of_it(duel)
    if duel.is_lead and not duel.out[duel.other.suit] and blame.now > 0:
        # A lead that nobody can follow costs this trick and the lead again, for the one reason.
        yield this_trick.fact(duel)
    for points, rule in sorted(sources, key=lambda source: -source[0]):
        if points > LEAST_SHARE * blame.total > 0:
            yield rule(duel)


def _rules_of_thumb(duel: Duel) -> Iterator[Statement | None]:
    """What can be said for the move from the position alone."""
    is_live = duel.queen_is_out or duel.has_queen or QUEEN_OF_SPADES in duel.trick.cards
    duel = Duel(duel.view, duel.best, duel.rival, Part.QUEEN if is_live else Part.HEARTS)
    if not duel.view.is_passing and (duel.best.shooter == duel.seat).mean() >= MOON_IN_VIEW:
        yield moon.shooting(duel)
    yield from _plain_ideas(duel)
    if not duel.view.is_passing:
        yield moon.keeps_a_reserve(duel)


def _plain_ideas(duel: Duel) -> Iterator[Statement | None]:
    """Those that have nothing to do with a moon."""
    if duel.view.is_passing:
        yield from passing.rules_of_thumb(duel)
        return
    if duel.wins_less_often:
        yield this_trick.fact(duel)
    yield this_trick.smokes_her_out(duel)
    yield holding.gets_rid_of_it(duel)
    yield holding.guards(duel, duel.mine[duel.other.suit][-1])
    yield holding.makes_a_void(duel, max(sorted(duel.hand - duel.best.cards), key=duel.danger))
    yield lead.takes_it(duel)
    yield lead.fact(duel)
    yield this_trick.fact(duel)
