"""Why a move is good, as data. `wording` puts it into the reader's words."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine import NO_CARDS, Cards, Seat, Suit


class GapPart(StrEnum):
    """Where the gap between two moves comes from."""

    QUEEN = "queen"
    HIGH_SPADES = "high_spades"  # the king and ace, where they cost points
    HEARTS = "hearts"
    JACK = "jack"
    OWN_MOON = "own_moon"
    PARTNER_MOON = "partner_moon"
    OTHER_MOON = "other_moon"  # an opponent's
    MATCH = "match"


PENALTIES = (GapPart.QUEEN, GapPart.HIGH_SPADES, GapPart.HEARTS)
MOONS = (GapPart.OWN_MOON, GapPart.PARTNER_MOON, GapPart.OTHER_MOON)


@dataclass(frozen=True, slots=True)
class Statement:
    """One sentence's worth. Its kind gives the other fields their meaning."""

    kind: str
    cards: Cards = NO_CARDS
    seats: tuple[Seat, ...] = ()  # never the advised seat, which is "you"
    suit: Suit | None = None
    figures: tuple[float, ...] = ()  # rounded as they are shown

    def of_kind(self, kind: str) -> "Statement":
        return replace(self, kind=kind)


@dataclass(frozen=True, slots=True)
class Reason:
    statements: tuple[Statement, ...] = ()
    text: str = ""  # a reason that was stored as English, and can only be repeated
    part: GapPart | None = None  # the one that it explains, unless the moves are equal or close
    best: Cards = NO_CARDS  # the move that it speaks for
    rival: Cards = NO_CARDS  # and the one that it sets against that

    def __bool__(self) -> bool:
        return bool(self.statements or self.text)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat for each in self.statements for seat in each.seats)


NO_REASON = Reason()
