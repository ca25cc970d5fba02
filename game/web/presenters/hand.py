"""The player's cards, and what the table asks of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.engine import (
    Card,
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
ROW = 7  # the most cards that a phone shows side by side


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
    upper, cards = upper_row(held), []
    for place, card in enumerate(held):
        marks = ["received"] * (card in fresh) + ["suggested"] * (card in advised)
        label = ", ".join([CARD_NAMES[card], *marks])
        marks += ["lower"] * (place >= upper)
        is_chosen = card.code in chosen or card in advised
        cards.append(HeldCard(card.code, label, " ".join(marks), card in legal, is_chosen))
    reason = Objection.PASS_NEEDS_THREE_CARDS if view.is_passing else _limit(view)
    why_not = notice_text(reason, view) if reason else ""
    return Hand(cards, why_not, len(legal) == 1, max(upper, len(held) - upper))


def upper_row(held: Sequence[Card]) -> int:
    """How many cards go in a phone's upper row. It ends between suits, if that fits."""
    size = len(held)
    if size <= ROW:
        return size
    ends = [end for end in range(size - ROW, ROW + 1) if held[end - 1].suit is not held[end].suit]
    return min(ends, key=lambda end: abs(2 * end - size), default=(size + 1) // 2)


def suit_order(view: SeatView) -> tuple[Suit, ...]:
    """Colours alternate even when a suit is missing. The order then holds for the whole deal."""
    suits = {card.suit for card in (view.dealt - view.passed) | view.received}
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
