"""Why one move is better than another.

The gap between them is split into parts, and the largest is traced to where it arises in the
simulated deals: this trick, a card that is kept, or being on lead. A rule for that source then
gives a fact of the position that holds for the better move and not for its rival.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.parts import largest, split
from game.coach.reason import PENALTIES, Part, Reason, Statement
from game.coach.reasons import (
    alike,
    certain,
    close,
    costly,
    counting,
    discards,
    holding,
    jack,
    lead,
    match,
    merits,
    moon,
    partner,
    passing,
    stakes,
    this_trick,
    ties,
)
from game.coach.reasons.duel import Duel
from game.coach.record import Array, Record, mean_and_error
from game.engine import QUEEN_OF_SPADES, SeatView, Suit

__all__ = ["explain"]

LEAST_SHARE = 0.25  # of a part, that a source must hold to be named as its cause
# Points taken on lead are also some card's points, and the card is the plainer thing to name.
LEAD_DISCOUNT = 0.8
# Standard errors by which a part must favour the hint, to be the idea behind a close call.
HINT_OF_A_CAUSE = 1.5
MOON_MOVES = 0.1  # a change in the chance of a moon, that is what changes the match


def explain(view: SeatView, best: Record, rival: Record) -> Reason:
    """Why `best` beats `rival`, or that there is little between them. Both met the same deals."""
    parts = split(view, best, rival)
    duel = Duel(view, best, rival, largest(parts))
    reason = partial(Reason, best=best.cards, rival=rival.cards)
    if (best.loss == rival.loss).all():
        return reason(_no_difference(duel))
    if not rival.is_clearly_behind(best) or moon.is_far_fetched(duel):
        return reason(_close_call(duel, parts))
    fact = _first(duel, _in_context(duel)) or _first(duel, _facts(duel))
    if not fact and duel.part in PENALTIES:
        fact = _first(duel, _plain_ideas(duel)) or _merit(duel)
    if not fact and duel.part is Part.MATCH and (stop := _stop_for_the_match(duel)):
        return reason(stop, part=duel.part)
    if not fact and duel.part is Part.MATCH:
        fact = _first(duel, _rules_of_thumb(duel)) or match.whose_points(duel) or _merit(duel)
    if not fact and duel.part is Part.OWN_MOON and not moon.is_plausible(duel):
        fact = _first(duel, _rules_of_thumb(duel))
    said = [*moon.threat(duel, fact), fact or stakes.does_better(duel), *_objection(duel, fact)]
    return reason((*said, *stakes.at_stake(duel, fact)), part=duel.part)


def _first(duel: Duel, facts: Iterator[Statement | None]) -> Statement | None:
    fact = next((each for each in facts if each and partner.allows(duel, each)), None)
    return certain.sharpened(duel, fact) if fact else None


def _in_context(duel: Duel) -> Iterator[Statement | None]:
    """A stray moon is no plan, and with a real one on, the usual cautions are not the point."""
    chance = duel.shoots(duel.best)
    if duel.part is Part.OWN_MOON and chance < moon.STRAY:
        yield from _rules_of_thumb(duel)
    elif duel.part is Part.MATCH and chance >= moon.A_REAL_TRY and not duel.view.is_passing:
        yield match.this_trick(duel)
        yield moon.shooting(duel) if chance > duel.shoots(duel.rival) else None


def _stop_for_the_match(duel: Duel) -> tuple[Statement, ...]:
    """A moon can matter less for its points than for whom it puts ahead."""
    angle = Duel(duel.view, duel.best, duel.rival, Part.OTHER_MOON)
    fact = _first(angle, _facts(angle)) if moon.is_made_less_likely(angle) else None
    return (*moon.threat(angle, fact), fact, *stakes.for_the_match(duel)) if fact else ()


def _merit(duel: Duel) -> Statement | None:
    return merits.safe_to_keep(duel) or merits.distinct(duel)


def _objection(duel: Duel, fact: Statement | None) -> list[Statement]:
    """What a reader would ask next, where only one move parts with the queen or a high heart."""
    if not fact or duel.part not in PENALTIES or fact.kind in ("guards", "throws_the_exposed"):
        return []
    answer = passing.the_queen(duel) if duel.view.is_passing else discards.can_wait(duel)
    return [answer] if answer and answer != fact and partner.allows(duel, answer) else []


def _no_difference(duel: Duel) -> tuple[Statement, ...]:
    if (duel.best.points != duel.rival.points).any():
        # It is only the match that is settled, and there are still points to play for.
        is_ahead = duel.best.points.mean() < duel.rival.points.mean()
        idea = _first(duel, _rules_of_thumb(duel)) if is_ahead else None
        said = [idea] if idea else merits.trade_off(duel)
        return (*said, ties.for_the_match(duel)) if said else (stakes.too_close(duel),)
    if proof := _first(duel, iter([ties.proof(duel)])):
        return (proof,)
    if idea := _first(duel, _precautions(duel)):
        return idea, Statement("only_a_precaution")
    return ties.outcome(duel)


def _precautions(duel: Duel) -> Iterator[Statement | None]:
    """What is right in principle, although no deal called for it."""
    if duel.view.is_passing:
        return
    if duel.is_lead and duel.surely_wins(duel.other) and duel.higher(duel.card):
        yield Statement("avoids_a_sure_winner")
    is_harmless = not duel.lower(duel.other) and not duel.penalty(duel.other)
    if duel.is_discard and duel.lower(duel.card) and is_harmless:
        yield Statement("keeps_the_harmless")
    if not duel.beats_table(duel.card) and duel.wins_later(duel.card, duel.rival):
        yield holding.gets_rid_of_it(Duel(duel.view, duel.best, duel.rival, Part.QUEEN))


def _close_call(duel: Duel, parts: dict[Part, Array]) -> tuple[Statement, ...]:
    """It names no cause, but gives the idea behind the hint's move, and why that gains little."""
    is_only_the_order = len(duel.hand) == 2 and duel.is_lead and duel.same_suit
    if not (alike.are_neighbours(duel) or is_only_the_order):
        for part in sorted(parts, key=lambda part: -parts[part].sum()):
            size, error = mean_and_error(parts[part])
            angle = Duel(duel.view, duel.best, duel.rival, part)
            is_a_cause = size > HINT_OF_A_CAUSE * error and moon.is_plausible(angle)
            if is_a_cause and (fact := _first(angle, _facts(angle))):
                return *moon.threat(angle, fact), fact, *close.verdict(angle, fact)
        if fact := _first(duel, _rules_of_thumb(duel)):
            return fact, *close.verdict(duel, fact)
    odds = stakes.moon_odds(duel)
    if likeness := alike.likeness(duel):
        return stakes.too_close(duel), likeness, *odds
    said = merits.trade_off(duel)
    if len(said) > 1:
        return *said, stakes.toss_up(duel), *odds
    if not said and (low := alike.low_card(duel)):
        said = [low.of_kind("keep_a_low_card")]
    return stakes.too_close(duel), *(said or alike.at_least(duel)), *odds


def _facts(duel: Duel) -> Iterator[Statement | None]:
    """The likeliest cause first."""
    yield partner.fact(duel)
    yield costly.fact(duel)
    if duel.part is Part.PARTNER_MOON:
        yield partner.helping(duel)
    elif duel.view.is_passing:
        yield from passing.facts(duel)
    elif duel.part is Part.OWN_MOON:
        yield moon.shooting(duel)
    elif duel.part is Part.OTHER_MOON:
        yield moon.stopping(duel)
    elif duel.part is Part.MATCH:
        yield match.this_trick(duel)
        if duel.shoots(duel.best) > duel.shoots(duel.rival) + MOON_MOVES:
            yield moon.shooting(duel)
        yield match.later(duel)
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
    if not duel.wins_less_often:
        yield lead.exits_for_good(duel)
    for points, rule in sorted(sources, key=lambda source: -source[0]):
        if points > LEAST_SHARE * blame.total > 0:
            yield rule(duel)


def _rules_of_thumb(duel: Duel) -> Iterator[Statement | None]:
    """What can be said for the move from the position alone."""
    is_live = duel.queen_is_out or duel.has_queen or QUEEN_OF_SPADES in duel.trick.cards
    duel = Duel(duel.view, duel.best, duel.rival, Part.QUEEN if is_live else Part.HEARTS)
    if duel.partner_shoots(duel.best) >= moon.IN_VIEW:
        yield partner.helping(duel)
    elif duel.shoots(duel.best) < moon.IN_VIEW:
        if duel.shoots(duel.best) >= max(moon.A_REAL_TRY, duel.shoots(duel.rival)):
            yield from _facts(Duel(duel.view, duel.best, duel.rival, Part.OWN_MOON))
        yield partner.fact(duel)
        yield from _plain_ideas(duel)
    elif duel.shoots(duel.best) >= duel.shoots(duel.rival):
        yield from _facts(Duel(duel.view, duel.best, duel.rival, Part.OWN_MOON))


def _plain_ideas(duel: Duel) -> Iterator[Statement | None]:
    """Those that have nothing to do with a moon."""
    if QUEEN_OF_SPADES not in (duel.card, duel.other):
        for part in (Part.HIGH_SPADES, Part.HEARTS):
            yield costly.fact(Duel(duel.view, duel.best, duel.rival, part))
    if duel.view.is_passing:
        yield from passing.rules_of_thumb(duel)
        return
    if duel.wins_less_often:
        yield this_trick.fact(duel)
    yield counting.avoids_the_holder(duel)
    yield this_trick.smokes_her_out(duel)
    yield holding.gets_rid_of_it(duel)
    yield holding.guards(duel, duel.mine[duel.other.suit][-1])
    yield holding.makes_a_void(duel, max(sorted(duel.hand - duel.best.cards), key=duel.danger))
    yield lead.takes_it(duel)
    yield lead.fact(duel)
    yield this_trick.fact(duel)
    yield this_trick.likelier_loser(duel)
    yield lead.exits_for_good(duel)
    yield lead.gives_a_heart_away(duel)
    yield lead.spends_a_spare_exit(duel)
    yield lead.exits_later(duel)
    yield holding.keeps_the_safer(duel)
    yield counting.throws_the_holders_suit(duel)
    yield holding.leaves_a_void(duel)
    yield discards.throws_a_sure_winner(duel) if duel.other is not QUEEN_OF_SPADES else None
    yield discards.throws_the_next_suit(duel)
