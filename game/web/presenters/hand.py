"""The player's cards, and what the table asks of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

from game.engine import (
    NO_CARDS,
    Card,
    Cards,
    Objection,
    Passing,
    SeatView,
    Suit,
    legal_plays,
    restriction,
)
from game.web.presenters.notices import notice_text
from game.web.presenters.words import CARD_NAMES, NAMES, SUIT_NAMES, named

_C, _D, _H, _S = Suit
ROW = 7  # the most cards that a phone shows side by side, each 44 px wide
SHORT_HAND = 4  # so few fit in one row with next to nothing covered


@dataclass(frozen=True, slots=True)
class HeldCard:
    code: str
    label: str
    marks: str  # CSS classes
    is_legal: bool
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class Hand:
    cards: list[HeldCard]
    why_not: str  # what a tap on a dimmed card says
    is_forced: bool
    widest_row: int


def present_hand(
    view: SeatView, sort: str, advised: Collection[Card], chosen: Collection[str]
) -> Hand:
    legal = view.hand if view.is_passing else legal_plays(view)
    fresh = () if view.tricks else view.received
    order, direction = suit_order(view), -1 if sort == "down" else 1
    held = sorted(view.hand, key=lambda c: (order.index(c.suit), direction * c.rank))
    lower, cards = lower_row(held, _opening_hand(view), order), []
    for card in held:
        marks = ["received"] * (card in fresh) + ["suggested"] * (card in advised)
        label = ", ".join([CARD_NAMES[card], *marks])
        marks += ["lower"] * (card in lower)
        is_chosen = card.code in chosen or card in advised
        cards.append(HeldCard(card.code, label, " ".join(marks), card in legal, is_chosen))
    reason = Objection.PASS_NEEDS_THREE_CARDS if view.is_passing else _limit(view)
    why_not = notice_text(reason, view) if reason else ""
    return Hand(cards, why_not, len(legal) == 1, max(len(lower), len(held) - len(lower)))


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


def prompt(view: SeatView) -> str:
    """What the status line says when the table waits for the player."""
    if view.is_passing:
        return f"Choose three cards to pass {pass_words(view)}."
    if view.is_decided:
        return "Every point is taken. Play on, or finish the hand."
    no_pass = "No pass this hand. " if view.passing is Passing.HOLD and not view.tricks else ""
    return no_pass + _turn_prompt(view)


def pass_words(view: SeatView) -> str:
    return f"{view.passing} to {NAMES[view.passing.recipient(view.seat)]}"


def _limit(view: SeatView) -> Objection | None:
    allowed, reason = restriction(view, view.hand)
    return None if allowed == view.hand else reason


def _turn_prompt(view: SeatView) -> str:
    legal, led, limit = legal_plays(view), view.trick.led, _limit(view)
    if limit is Objection.MUST_LEAD_TWO_OF_CLUBS:
        return "Your lead: start with the two of clubs."
    if limit is Objection.HEARTS_NOT_BROKEN:
        if len(legal) == 1:
            return f"Hearts are not broken, so you must lead {named(legal)}."
        return "Your lead: any suit but hearts."
    if led is None:
        return "Your lead."
    if min(legal).suit is led:
        return f"Your turn: follow {SUIT_NAMES[led]}."
    allowed = "any card but points" if limit else "any card"
    return f"Your turn. You have no {SUIT_NAMES[led]}: play {allowed}."
