"""Reasons for a pass."""

from game.bots.reading import SPADE_HONOURS, by_suit
from game.coach.reason import Statement
from game.engine import (
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    Cards,
    SeatView,
    Suit,
)

SAFE_GUARDS = 4  # other spades that usually outlast the opponents' spade leads
HIGH = JACK - 1  # the ten and above

_SPADES = SUIT_CARDS[Suit.SPADES]
_LOW_SPADES = frozenset(card for card in _SPADES if card < QUEEN_OF_SPADES)


def passes_the_queen(view: SeatView, passed: Cards) -> Statement | None:
    guards = len(view.dealt & _LOW_SPADES)
    if QUEEN_OF_SPADES in passed and guards < SAFE_GUARDS:
        return Statement("passes_the_queen", figures=(guards,))
    return None


def passes_honours(view: SeatView, passed: Cards) -> Statement | None:
    honours, guards = passed & SPADE_HONOURS, len(view.dealt & _LOW_SPADES)
    if honours and guards < SAFE_GUARDS and QUEEN_OF_SPADES not in view.dealt - passed:
        return Statement("passes_honours", honours, figures=(guards,))
    return None


def keeps_the_queen(view: SeatView, passed: Cards) -> Statement | None:
    kept = (view.dealt - passed) & _SPADES
    if QUEEN_OF_SPADES in kept and len(kept) >= SAFE_GUARDS:
        return Statement("keeps_the_queen", figures=(len(kept) - 1,))
    return None


def empties_a_suit(view: SeatView, passed: Cards) -> Statement | None:
    for suit, held in zip(Suit, by_suit(view.dealt), strict=True):
        if held and suit is not Suit.SPADES and passed.issuperset(held):
            return Statement("empties_a_suit", suit=suit)
    return None


def passes_high_hearts(view: SeatView, passed: Cards) -> Statement | None:
    if high := frozenset(card for card in passed & HEARTS if card.rank >= HIGH):
        return Statement("passes_high_hearts", high)
    return None


def keeps_the_jack(view: SeatView, passed: Cards) -> Statement | None:
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in view.dealt - passed:
        return Statement("keeps_the_jack")
    return None


def shortens_a_suit(view: SeatView, passed: Cards) -> Statement | None:
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        if passed & SUIT_CARDS[suit] and len((view.dealt - passed) & SUIT_CARDS[suit]) == 1:
            return Statement("passes_down_to_one", suit=suit)
    return None


def keeps_low_spades(view: SeatView, passed: Cards) -> Statement | None:
    if view.dealt & _LOW_SPADES and not passed & _LOW_SPADES and QUEEN_OF_SPADES not in view.dealt:
        return Statement("keeps_low_spades")
    return None


def passes_high_cards(view: SeatView, passed: Cards) -> Statement | None:
    if all(card.rank >= HIGH for card in passed):
        return Statement("passes_high_cards")
    return None


REASONS = (
    passes_the_queen,
    passes_honours,
    keeps_the_queen,
    empties_a_suit,
    passes_high_hearts,
    keeps_the_jack,
    shortens_a_suit,
    keeps_low_spades,
    passes_high_cards,
)
