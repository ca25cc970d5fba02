"""The viewer's own cards."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from game.engine import NO_CARDS, Card, Cards, Objection, SeatView, Suit, legal_plays
from game.web.presenters.games import printed_worths
from game.web.presenters.notices import notice_text
from game.web.presenters.numbers import number, points_of
from game.web.presenters.prompts import limit_on
from game.words import card_name, gettext

_C, _D, _H, _S = Suit
ROW = 7  # the most cards that a phone shows side by side, each 44 px wide
SHORT_HAND = 4  # so few fit in one row with next to nothing covered


class HeldCard(NamedTuple):
    code: str
    label: str
    marks: str  # CSS classes
    is_legal: bool
    is_chosen: bool
    worth: str = ""  # where it is printed on the card


class Hand(NamedTuple):
    cards: list[HeldCard]
    why_not: str  # what a tap on a dimmed card says
    is_forced: bool
    widest_row: int


def present_hand(
    view: SeatView,
    sort: str,
    is_due: bool,
    advised: Collection[Card] = (),
    chosen: Collection[str] = (),
    pending: Collection[Card] = (),
) -> Hand:
    legal = NO_CARDS if not is_due else view.hand if view.is_passing else legal_plays(view)
    fresh = () if view.tricks else view.received
    order, direction = suit_order(view), -1 if sort == "down" else 1
    held = sorted(view.hand, key=lambda c: (order.index(c.suit), direction * c.rank))
    lower, cards = lower_row(held, _opening_hand(view), order), []
    worths = printed_worths(view.rules)
    for card in held:
        marks, label, worth = [], [card_name(card)], ""
        if card in worths:
            worth, label = number(worths[card]), [*label, points_of(worths[card])]
        if card in fresh:
            marks, label = ["received"], [*label, gettext("received")]
        if card in advised:
            marks, label = [*marks, "suggested"], [*label, gettext("suggested")]
        if card in pending:
            marks, label = [*marks, "pending"], [*label, gettext("being passed")]
        marks += ["lower"] * (card in lower)
        is_chosen = card.code in chosen or card in advised
        cards.append(
            HeldCard(card.code, ", ".join(label), " ".join(marks), card in legal, is_chosen, worth)
        )
    reason = _why_not(view) if is_due else Objection.NOT_YOUR_TURN
    why_not = notice_text(reason, view) if reason else ""
    return Hand(cards, why_not, len(legal) == 1, max(len(lower), len(held) - len(lower)))


def _why_not(view: SeatView) -> Objection | None:
    return Objection.PASS_NEEDS_THREE_CARDS if view.is_passing else limit_on(view)


def lower_row(held: Sequence[Card], opening: Cards, order: tuple[Suit, ...]) -> Cards:
    """The cards in a phone's lower row: whole suits if they fit, and the same ones all deal."""
    if len(held) <= SHORT_HAND:
        return NO_CARDS
    for hand in (opening, held):
        suits = [card.suit for card in hand]
        if lower := _lower_suits(order, tuple(map(suits.count, order))):
            return frozenset(card for card in held if card.suit in lower)
    return frozenset(held[(len(held) + 1) // 2 :])


@cache
def _lower_suits(order: tuple[Suit, ...], lengths: tuple[int, ...]) -> tuple[Suit, ...]:
    """Of the splits that fit, the one that best keeps colours apart, and then the suits' order."""
    length = dict(zip(order, lengths, strict=True))
    splits = [
        ([suit for suit in order if suit not in lower], lower)
        for size in range(1, len(order))
        for lower in combinations(order[1:], size)
    ]

    def fits(row: Sequence[Suit]) -> bool:
        return 0 < sum(length[suit] for suit in row) <= ROW

    def clashes(row: Sequence[Suit]) -> int:
        return sum(a == b for a, b in pairwise(suit in (_D, _H) for suit in row if length[suit]))

    ranked = [
        (clashes(upper) + clashes(lower), (*upper, *lower) != order, lower)
        for upper, lower in splits
        if fits(upper) and fits(lower)
    ]
    return min(ranked)[-1] if ranked else ()


def _opening_hand(view: SeatView) -> Cards:
    return (view.dealt - view.passed) | view.received


def suit_order(view: SeatView) -> tuple[Suit, ...]:
    """Colours alternate even when a suit is missing. The order then holds for the whole deal."""
    suits = {card.suit for card in _opening_hand(view)}
    if _D not in suits:
        return (_C, _H, _S)
    return (_C, _D, _S, _H) if _S in suits else (_D, _C, _H)
