"""Reasons for a pass."""

from game.bots.reading import SPADE_HONOURS, by_suit
from game.coach.reasons.wording import counted, listed, one_of, rank_name, suit_name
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


def passes_the_queen(view: SeatView, passed: Cards) -> str | None:
    guards = len(view.dealt & _LOW_SPADES)
    if QUEEN_OF_SPADES in passed and guards < SAFE_GUARDS:
        held = counted(guards, "lower spade")
        return f"With {held} the queen is poorly guarded, and could be forced out of your hand."
    return None


def passes_honours(view: SeatView, passed: Cards) -> str | None:
    honours, guards = sorted(passed & SPADE_HONOURS, reverse=True), len(view.dealt & _LOW_SPADES)
    if honours and guards < SAFE_GUARDS and QUEEN_OF_SPADES not in view.dealt - passed:
        return (
            f"With {counted(guards, 'low spade')} to play first, "
            f"your {listed(map(rank_name, honours))} of spades could catch the queen."
        )
    return None


def keeps_the_queen(view: SeatView, passed: Cards) -> str | None:
    kept = (view.dealt - passed) & _SPADES
    if QUEEN_OF_SPADES in kept and len(kept) >= SAFE_GUARDS:
        guards = counted(len(kept) - 1, "other spade")
        return f"Keep the queen: with {guards} you can usually choose when she falls."
    return None


def empties_a_suit(view: SeatView, passed: Cards) -> str | None:
    for suit, held in zip(Suit, by_suit(view.dealt), strict=True):
        if held and suit is not Suit.SPADES and passed.issuperset(held):
            return (
                f"This empties your {suit_name(suit)}, so you can discard sooner when they are led."
            )
    return None


def passes_high_hearts(view: SeatView, passed: Cards) -> str | None:
    if high := [card for card in sorted(passed & HEARTS, reverse=True) if card.rank >= HIGH]:
        return f"Your {listed(map(rank_name, high))} of hearts could win tricks full of points."
    return None


def keeps_the_jack(view: SeatView, passed: Cards) -> str | None:
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in view.dealt - passed:
        return "This keeps the jack of diamonds, which takes 10 off your score if you win it."
    return None


def shortens_a_suit(view: SeatView, passed: Cards) -> str | None:
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        if passed & SUIT_CARDS[suit] and len((view.dealt - passed) & SUIT_CARDS[suit]) == 1:
            return f"This leaves you one {one_of(suit)}, so you may soon be free to discard."
    return None


def keeps_low_spades(view: SeatView, passed: Cards) -> str | None:
    if view.dealt & _LOW_SPADES and not passed & _LOW_SPADES and QUEEN_OF_SPADES not in view.dealt:
        return "This keeps every low spade, as a guard in case you are passed the queen."
    return None


def passes_high_cards(view: SeatView, passed: Cards) -> str | None:
    if all(card.rank >= HIGH for card in passed):
        return "All three are high cards, which tend to win tricks that you do not want."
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
