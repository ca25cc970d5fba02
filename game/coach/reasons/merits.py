"""What each of two moves has going for it, where nothing clearly sets one above the other."""

from collections.abc import Iterator

from game.coach.reason import Statement
from game.coach.reasons.duel import Duel
from game.engine import HEARTS, JACK, QUEEN_OF_SPADES, Card, Suit

MARKED = 0.15  # a difference in how often two cards win the trick
A_CHANCE = 0.05  # of a moon, that is worth keeping a winner for
LOW = 5  # the rank up to which a card is worth keeping from a pass
SHORT = 2  # cards left in a suit by a pass, that make a void likely


def trade_off(duel: Duel) -> list[Statement]:
    """A merit of the better move, then one of its rival's, of another kind if there is one."""
    if safe := safe_to_keep(duel):
        return [safe]
    first, second = (distinct(it) or next(_merits(it), None) for it in (duel, duel.reversed()))
    if first is None:
        return []
    if second and first.kind == second.kind and first.kind.startswith("merit_sheds"):
        return [] if duel.view.is_passing else [Statement("both_are_dangers")]
    if second and first.kind == second.kind == "merit_keeps_low":
        return [Statement("both_are_low")]
    return [first, second] if second else [first]


def distinct(duel: Duel) -> Statement | None:
    """A merit of a kind that the rival has not."""
    shared = {each.kind for each in _merits(duel.reversed())}
    return next((each for each in _merits(duel) if each.kind not in shared), None)


def safe_to_keep(duel: Duel) -> Statement | None:
    """Why the rival need not go, although it looks the card to be rid of."""
    other = duel.other
    if (
        duel.view.is_passing
        or duel.is_lead
        or duel.penalty(other) > max(duel.penalty(duel.card), 1)
    ):
        return None
    guards = [card for card in duel.mine[other.suit] if card < other and card is not duel.card]
    is_higher = duel.height(other) > duel.height(duel.card) and bool(duel.out[other.suit])
    if is_higher and guards and not duel.is_exposed(other, without=duel.card):
        return Statement("safe_to_keep", suit=other.suit, figures=(len(guards),))
    is_guarded = bool(guards) and duel.is_exit(guards[0]) and duel.height(other) > 1 / 2
    if is_higher and is_guarded and duel.same_suit and not duel.beats_table(other):
        return Statement("guarded_enough", frozenset(guards[:1]))
    return None


def _merits(duel: Duel) -> Iterator[Statement]:
    return _of_a_pass(duel) if duel.view.is_passing else _of_a_play(duel)


def _about(kind: str, card: Card) -> Statement:
    return Statement(kind, frozenset({card}), suit=card.suit)


def _for_a_moon(duel: Duel) -> Iterator[Statement]:
    card, other = duel.card, duel.other
    above = 1 if duel.view.is_passing and other not in HEARTS else 0
    is_a_winner = duel.higher(other) <= above < duel.lower(other)
    helps = duel.shoots(duel.best) > max(duel.shoots(duel.rival), A_CHANCE)
    if is_a_winner and helps and duel.height(other) > duel.height(card):
        yield _about("merit_keeps_for_a_moon", other)


def _of_a_play(duel: Duel) -> Iterator[Statement]:
    card, other, held = duel.card, duel.other, duel.mine[duel.card.suit]
    yield from _for_a_moon(duel)
    is_dead = not duel.out[other.suit] and not duel.penalty(other)
    if duel.is_discard and is_dead and duel.out[card.suit]:
        yield _about("merit_keeps_a_dead_card", other)
    more_wins = duel.wins_now(duel.best) - duel.wins_now(duel.rival)
    if duel.wins_less_often and more_wins < -MARKED:
        yield _about("merit_loses" if duel.beats_table(card) else "merit_ducks", card)
    if len(held) == 1 and duel.out[card.suit] and len(duel.hand) > 3:
        yield _about("merit_voids", card)
    is_worse = not duel.same_suit or duel.higher(card) < duel.higher(other)
    pays_now = duel.penalty(card) and duel.wins_now(duel.best) > 1 / 2
    if is_worse and duel.would_win_later and duel.looks_dangerous(card) and not pays_now:
        yield _about("merit_sheds_a_heart" if card in HEARTS else "merit_sheds", card)
    is_free = duel.follows and not duel.has_penalty(card)
    if duel.is_exit(other) and not duel.is_exit(card):
        yield _about("merit_keeps_low", other)
    if duel.wins_more_often and more_wins > MARKED and is_free:
        yield _about("merit_leads", card)
    if (
        not duel.is_lead
        and [seat in duel.side for seat in duel.point_takers()] == [False]
        and not (duel.has_penalty(card) and duel.trick.winner not in duel.point_takers())
        and duel.out[other.suit]
        and duel.height(other) > max(duel.height(card), 1 / 2)
        and not duel.penalty(other)
    ):
        yield _about("merit_keeps_high", other)


def _of_a_pass(duel: Duel) -> Iterator[Statement]:
    given, kept = duel.best.cards - duel.rival.cards, duel.rival.cards - duel.best.cards
    yield from _for_a_moon(duel) if len(kept) == 1 else ()
    by_rank = sorted(given, key=lambda card: (-card.rank, card))
    for card in by_rank:
        own, other = (len(set(duel.mine[card.suit]) - it.cards) for it in (duel.best, duel.rival))
        if own < other and not own:
            yield _about("merit_voids", card)
    for card in by_rank:
        is_a_guard = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
        if card.rank >= JACK - 2 and not is_a_guard:
            yield _about("merit_sheds_a_heart" if card in HEARTS else "merit_sheds_high", card)
    for card in sorted(kept):
        if card.rank <= LOW and card is min(set(duel.mine[card.suit]) - duel.best.cards):
            yield _about("merit_keeps_low", card)
    for card in by_rank:
        own, other = (len(set(duel.mine[card.suit]) - it.cards) for it in (duel.best, duel.rival))
        if 0 < own < other and own <= SHORT:
            yield _about("merit_shortens", card)
