"""What each of two moves has going for it, where nothing clearly sets one above the other."""

from collections.abc import Iterator

from game.coach.reason import Statement
from game.coach.reasons.pair import MovePair
from game.engine import HEARTS, JACK, QUEEN_OF_SPADES, Card, Suit

MARKED = 0.15  # a difference in how often two cards win the trick
A_CHANCE = 0.05  # of a moon, that is worth keeping a winner for
LOW = 5  # the rank up to which a card is worth keeping from a pass
SHORT = 2  # cards left in a suit by a pass, that make a void likely


def trade_off(pair: MovePair) -> list[Statement]:
    """A merit of the better move, then one of its rival's, of another kind if there is one."""
    if safe := safe_to_keep(pair):
        return [safe]
    first, second = (distinct(it) or next(_merits(it), None) for it in (pair, pair.reversed()))
    if first is None:
        return []
    if second and first.kind == second.kind and first.kind.startswith("merit_sheds"):
        return [] if pair.view.is_passing else [Statement("both_are_dangers")]
    if second and first.kind == second.kind == "merit_keeps_low":
        return [Statement("both_are_low")]
    return [first, second] if second else [first]


def distinct(pair: MovePair) -> Statement | None:
    """A merit of a kind that the rival has not."""
    shared = {each.kind for each in _merits(pair.reversed())}
    return next((each for each in _merits(pair) if each.kind not in shared), None)


def safe_to_keep(pair: MovePair) -> Statement | None:
    """Why the rival need not go, although it looks the card to be rid of."""
    other = pair.other
    if (
        pair.view.is_passing
        or pair.is_lead
        or pair.penalty(other) > max(pair.penalty(pair.card), 1)
    ):
        return None
    guards = [card for card in pair.mine[other.suit] if card < other and card is not pair.card]
    is_higher = pair.height(other) > pair.height(pair.card) and bool(pair.out[other.suit])
    if is_higher and guards and not pair.is_exposed(other, without=pair.card):
        return Statement("safe_to_keep", suit=other.suit, figures=(len(guards),))
    is_guarded = bool(guards) and pair.is_exit(guards[0]) and pair.height(other) > 1 / 2
    if is_higher and is_guarded and pair.same_suit and not pair.beats_table(other):
        return Statement("guarded_enough", frozenset(guards[:1]))
    return None


def _merits(pair: MovePair) -> Iterator[Statement]:
    return _of_a_pass(pair) if pair.view.is_passing else _of_a_play(pair)


def _about(kind: str, card: Card) -> Statement:
    return Statement(kind, frozenset({card}), suit=card.suit)


def _for_a_moon(pair: MovePair) -> Iterator[Statement]:
    card, other = pair.card, pair.other
    above = 1 if pair.view.is_passing and other not in HEARTS else 0
    is_a_winner = pair.higher(other) <= above < pair.lower(other)
    helps = pair.shoots(pair.best) > max(pair.shoots(pair.rival), A_CHANCE)
    if is_a_winner and helps and pair.height(other) > pair.height(card):
        yield _about("merit_keeps_for_a_moon", other)


def _of_a_play(pair: MovePair) -> Iterator[Statement]:
    card, other, held = pair.card, pair.other, pair.mine[pair.card.suit]
    yield from _for_a_moon(pair)
    is_dead = not pair.out[other.suit] and not pair.penalty(other)
    if pair.is_discard and is_dead and pair.out[card.suit]:
        yield _about("merit_keeps_a_dead_card", other)
    more_wins = pair.wins_now(pair.best) - pair.wins_now(pair.rival)
    if pair.wins_less_often and more_wins < -MARKED:
        yield _about("merit_loses" if pair.beats_table(card) else "merit_ducks", card)
    if len(held) == 1 and pair.out[card.suit] and len(pair.hand) > 3:
        yield _about("merit_voids", card)
    is_worse = not pair.same_suit or pair.higher(card) < pair.higher(other)
    pays_now = pair.penalty(card) and pair.wins_now(pair.best) > 1 / 2
    if is_worse and pair.would_win_later and pair.looks_dangerous(card) and not pays_now:
        yield _about("merit_sheds_a_heart" if card in HEARTS else "merit_sheds", card)
    is_free = pair.follows and not pair.has_penalty(card)
    if pair.is_exit(other) and not pair.is_exit(card):
        yield _about("merit_keeps_low", other)
    if pair.wins_more_often and more_wins > MARKED and is_free:
        yield _about("merit_leads", card)
    if (
        not pair.is_lead
        and [seat in pair.side for seat in pair.point_takers()] == [False]
        and not (pair.has_penalty(card) and pair.trick.winner not in pair.point_takers())
        and pair.out[other.suit]
        and pair.height(other) > max(pair.height(card), 1 / 2)
        and not pair.penalty(other)
    ):
        yield _about("merit_keeps_high", other)


def _of_a_pass(pair: MovePair) -> Iterator[Statement]:
    given, kept = pair.best.cards - pair.rival.cards, pair.rival.cards - pair.best.cards
    yield from _for_a_moon(pair) if len(kept) == 1 else ()
    by_rank = sorted(given, key=lambda card: (-card.rank, card))
    for card in by_rank:
        own, other = (len(set(pair.mine[card.suit]) - it.cards) for it in (pair.best, pair.rival))
        if own < other and not own:
            yield _about("merit_voids", card)
    for card in by_rank:
        is_a_guard = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
        if card.rank >= JACK - 2 and not is_a_guard:
            yield _about("merit_sheds_a_heart" if card in HEARTS else "merit_sheds_high", card)
    for card in sorted(kept):
        if card.rank <= LOW and card is min(set(pair.mine[card.suit]) - pair.best.cards):
            yield _about("merit_keeps_low", card)
    for card in by_rank:
        own, other = (len(set(pair.mine[card.suit]) - it.cards) for it in (pair.best, pair.rival))
        if 0 < own < other and own <= SHORT:
            yield _about("merit_shortens", card)
