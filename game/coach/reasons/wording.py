"""Cards, suits and counts in plain words."""

from collections.abc import Iterable, Mapping

from game.engine import SEATS, Card, Seat, Suit

Names = Mapping[Seat, str]

DEFAULT_NAMES: Names = {seat: seat.name.title() for seat in SEATS}
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"
_WORDS = _NUMBERS.split()
_RANKS = [*_WORDS[:11], "jack", "queen", "king", "ace"]


def number(count: int) -> str:
    return _WORDS[count]


def rank_name(card: Card) -> str:
    return _RANKS[card.rank]


def suit_name(suit: Suit) -> str:
    return suit.name.lower()


def one_of(suit: Suit) -> str:
    return suit_name(suit).removesuffix("s")


def card_name(card: Card) -> str:
    return f"{rank_name(card)} of {suit_name(card.suit)}"


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last
