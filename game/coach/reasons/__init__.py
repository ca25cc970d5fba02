"""Why one move is better than another.

The gap between them is split into parts, and the largest is traced to where it arises in the
simulated deals: this trick, a card that is kept, or being on lead. A rule for that source then
gives a fact of the position that holds for the better move and not for its rival.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.parts import largest, split
from game.coach.reason import PENALTIES, GapPart, Reason, Statement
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
from game.coach.reasons.pair import MovePair
from game.coach.samples import Array, Samples, mean_and_error
from game.engine import QUEEN_OF_SPADES, SeatView, Suit

__all__ = ["explain", "explain_gap"]

LEAST_SHARE = 0.25  # of a part, that a source must hold to be named as its cause
# Points taken on lead are also some card's points, and the card is the plainer thing to name.
LEAD_DISCOUNT = 0.8
# Standard errors by which a part must favour the hint, to be the idea behind a close call.
HINT_OF_A_CAUSE = 1.5
MOON_MOVES = 0.1  # a change in the chance of a moon, that is what changes the match


def explain(view: SeatView, best: Samples, rival: Samples) -> Reason:
    """Why `best` beats `rival`, or that there is little between them. Both met the same deals."""
    parts = split(view, best, rival)
    pair = MovePair(view, best, rival, largest(parts))
    reason = partial(Reason, best=best.cards, rival=rival.cards)
    if (best.loss == rival.loss).all():
        return reason(_no_difference(pair))
    if not rival.is_clearly_behind(best) or moon.is_far_fetched(pair):
        return reason(_close_call(pair, parts))
    return explain_gap(view, best, rival)


def explain_gap(view: SeatView, best: Samples, rival: Samples) -> Reason:
    """Why `best` beats `rival`, where it is known to."""
    pair = MovePair(view, best, rival, largest(split(view, best, rival)))
    reason = partial(Reason, best=best.cards, rival=rival.cards)
    fact = _first(pair, _in_context(pair)) or _first(pair, _facts(pair))
    if not fact and pair.part in PENALTIES:
        fact = _first(pair, _plain_ideas(pair)) or _merit(pair)
    if not fact and pair.part is GapPart.MATCH and (stop := _stop_for_the_match(pair)):
        return reason(stop, part=pair.part)
    if not fact and pair.part is GapPart.MATCH:
        fact = _first(pair, _rules_of_thumb(pair)) or match.whose_points(pair) or _merit(pair)
    if not fact and pair.part is GapPart.OWN_MOON and not moon.is_plausible(pair):
        fact = _first(pair, _rules_of_thumb(pair))
    said = [*moon.threat(pair, fact), fact or stakes.does_better(pair), *_objection(pair, fact)]
    return reason((*said, *stakes.at_stake(pair, fact)), part=pair.part)


def _first(pair: MovePair, facts: Iterator[Statement | None]) -> Statement | None:
    fact = next((each for each in facts if each and partner.allows(pair, each)), None)
    return certain.sharpened(pair, fact) if fact else None


def _in_context(pair: MovePair) -> Iterator[Statement | None]:
    """A stray moon is no plan, and with a real one on, the usual cautions are not the point."""
    chance = pair.shoots(pair.best)
    if pair.part is GapPart.OWN_MOON and chance < moon.STRAY:
        yield from _rules_of_thumb(pair)
    elif pair.part is GapPart.MATCH and chance >= moon.A_REAL_TRY and not pair.view.is_passing:
        yield match.this_trick(pair)
        yield moon.shooting(pair) if chance > pair.shoots(pair.rival) else None


def _stop_for_the_match(pair: MovePair) -> tuple[Statement, ...]:
    """A moon can matter less for its points than for whom it puts ahead."""
    angle = MovePair(pair.view, pair.best, pair.rival, GapPart.OTHER_MOON)
    fact = _first(angle, _facts(angle)) if moon.is_made_less_likely(angle) else None
    return (*moon.threat(angle, fact), fact, *stakes.for_the_match(pair)) if fact else ()


def _merit(pair: MovePair) -> Statement | None:
    return merits.safe_to_keep(pair) or merits.distinct(pair)


def _objection(pair: MovePair, fact: Statement | None) -> list[Statement]:
    """What a reader would ask next, where only one move parts with the queen or a high heart."""
    if not fact or pair.part not in PENALTIES or fact.kind in ("guards", "throws_the_exposed"):
        return []
    answer = passing.the_queen(pair) if pair.view.is_passing else discards.can_wait(pair)
    return [answer] if answer and answer != fact and partner.allows(pair, answer) else []


def _no_difference(pair: MovePair) -> tuple[Statement, ...]:
    if (pair.best.points != pair.rival.points).any():
        # It is only the match that is settled, and there are still points to play for.
        is_ahead = pair.best.points.mean() < pair.rival.points.mean()
        idea = _first(pair, _rules_of_thumb(pair)) if is_ahead else None
        said = [idea] if idea else merits.trade_off(pair)
        return (*said, ties.for_the_match(pair)) if said else (stakes.too_close(pair),)
    if proof := _first(pair, iter([ties.proof(pair)])):
        return (proof,)
    if idea := _first(pair, _precautions(pair)):
        return idea, Statement("only_a_precaution")
    return ties.outcome(pair)


def _precautions(pair: MovePair) -> Iterator[Statement | None]:
    """What is right in principle, although no deal called for it."""
    if pair.view.is_passing:
        return
    if pair.is_lead and pair.surely_wins(pair.other) and pair.higher(pair.card):
        yield Statement("avoids_a_sure_winner")
    is_harmless = not pair.lower(pair.other) and not pair.penalty(pair.other)
    if pair.is_discard and pair.lower(pair.card) and is_harmless:
        yield Statement("keeps_the_harmless")
    if not pair.beats_table(pair.card) and pair.wins_later(pair.card, pair.rival):
        yield holding.gets_rid_of_it(MovePair(pair.view, pair.best, pair.rival, GapPart.QUEEN))


def _close_call(pair: MovePair, parts: dict[GapPart, Array]) -> tuple[Statement, ...]:
    """It names no cause, but gives the idea behind the hint's move, and why that gains little."""
    is_only_the_order = len(pair.hand) == 2 and pair.is_lead and pair.same_suit
    if not (alike.are_neighbours(pair) or is_only_the_order):
        for part in sorted(parts, key=lambda part: -parts[part].sum()):
            size, error = mean_and_error(parts[part])
            angle = MovePair(pair.view, pair.best, pair.rival, part)
            is_a_cause = size > HINT_OF_A_CAUSE * error and moon.is_plausible(angle)
            if is_a_cause and (fact := _first(angle, _facts(angle))):
                return *moon.threat(angle, fact), fact, *close.verdict(angle, fact)
        if fact := _first(pair, _rules_of_thumb(pair)):
            return fact, *close.verdict(pair, fact)
    odds = stakes.moon_odds(pair)
    if similar := alike.similarity(pair):
        return stakes.too_close(pair), similar, *odds
    said = merits.trade_off(pair)
    if len(said) > 1:
        return *said, stakes.toss_up(pair), *odds
    if not said and (low := alike.low_card(pair)):
        said = [low.of_kind("keep_a_low_card")]
    return stakes.too_close(pair), *(said or alike.at_least(pair)), *odds


def _facts(pair: MovePair) -> Iterator[Statement | None]:
    """The likeliest cause first."""
    yield partner.fact(pair)
    yield costly.fact(pair)
    if pair.part is GapPart.PARTNER_MOON:
        yield partner.helping(pair)
    elif pair.view.is_passing:
        yield from passing.facts(pair)
    elif pair.part is GapPart.OWN_MOON:
        yield moon.shooting(pair)
    elif pair.part is GapPart.OTHER_MOON:
        yield moon.stopping(pair)
    elif pair.part is GapPart.MATCH:
        yield match.this_trick(pair)
        if pair.shoots(pair.best) > pair.shoots(pair.rival) + MOON_MOVES:
            yield moon.shooting(pair)
        yield match.later(pair)
    elif pair.part is GapPart.JACK:
        yield jack.fact(pair)
    else:
        yield from _by_source(pair)


def _by_source(pair: MovePair) -> Iterator[Statement | None]:
    blame = pair.blame
    sources: list[tuple[float, Callable[[MovePair], Statement | None]]] = [
        (blame.now, this_trick.fact),
        (LEAD_DISCOUNT * blame.on_lead, lead.fact),
        *[(blame.of_suit(suit), partial(holding.fact, suit=suit)) for suit in Suit],
    ]
    if pair.follows and pair.card > pair.other and blame.now <= LEAST_SHARE * blame.total:
        # Whichever card pays for it later, the one difference is the lower card that is kept.
        yield holding.gets_rid_of_it(pair)
    if pair.is_lead and not pair.out[pair.other.suit] and blame.now > 0:
        # A lead that nobody can follow costs this trick and the lead again, for the one reason.
        yield this_trick.fact(pair)
    if not pair.wins_less_often:
        yield lead.exits_for_good(pair)
    for points, rule in sorted(sources, key=lambda source: -source[0]):
        if points > LEAST_SHARE * blame.total > 0:
            yield rule(pair)


def _rules_of_thumb(pair: MovePair) -> Iterator[Statement | None]:
    """What can be said for the move from the position alone."""
    is_live = pair.queen_is_out or pair.has_queen or QUEEN_OF_SPADES in pair.trick.cards
    pair = MovePair(pair.view, pair.best, pair.rival, GapPart.QUEEN if is_live else GapPart.HEARTS)
    if pair.partner_shoots(pair.best) >= moon.IN_VIEW:
        yield partner.helping(pair)
    elif pair.shoots(pair.best) < moon.IN_VIEW:
        if pair.shoots(pair.best) >= max(moon.A_REAL_TRY, pair.shoots(pair.rival)):
            yield from _facts(MovePair(pair.view, pair.best, pair.rival, GapPart.OWN_MOON))
        yield partner.fact(pair)
        yield from _plain_ideas(pair)
    elif pair.shoots(pair.best) >= pair.shoots(pair.rival):
        yield from _facts(MovePair(pair.view, pair.best, pair.rival, GapPart.OWN_MOON))


def _plain_ideas(pair: MovePair) -> Iterator[Statement | None]:
    """Those that have nothing to do with a moon."""
    if QUEEN_OF_SPADES not in (pair.card, pair.other):
        for part in (GapPart.HIGH_SPADES, GapPart.HEARTS):
            yield costly.fact(MovePair(pair.view, pair.best, pair.rival, part))
    if pair.view.is_passing:
        yield from passing.rules_of_thumb(pair)
        return
    if pair.wins_less_often:
        yield this_trick.fact(pair)
    yield counting.avoids_the_holder(pair)
    yield this_trick.smokes_her_out(pair)
    yield holding.gets_rid_of_it(pair)
    yield holding.guards(pair, pair.mine[pair.other.suit][-1])
    yield holding.makes_a_void(pair, max(sorted(pair.hand - pair.best.cards), key=pair.danger))
    yield lead.takes_it(pair)
    yield lead.fact(pair)
    yield this_trick.fact(pair)
    yield this_trick.likelier_loser(pair)
    yield lead.exits_for_good(pair)
    yield lead.gives_a_heart_away(pair)
    yield lead.spends_a_spare_exit(pair)
    yield lead.exits_later(pair)
    yield holding.keeps_the_safer(pair)
    yield counting.throws_the_holders_suit(pair)
    yield holding.leaves_a_void(pair)
    yield discards.throws_a_sure_winner(pair) if pair.other is not QUEEN_OF_SPADES else None
    yield discards.throws_the_next_suit(pair)
