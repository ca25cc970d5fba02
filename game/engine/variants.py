"""The variants of Hearts, as data. The rest of the engine derives its rules from this."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from game.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, card
from game.engine.seats import SEATS, Scores, Seat

Side = tuple[Seat, ...]  # the seats that share a total

_EACH_ALONE = tuple((seat,) for seat in SEATS)
_ACROSS = ((Seat.SOUTH, Seat.NORTH), (Seat.WEST, Seat.EAST))
_CLASSIC = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}
_JACK_POINTS = -10


class Variant(StrEnum):
    """Players call it the game. A member gives its name, penalty cards, sides and scale."""

    CLASSIC = "classic", _CLASSIC
    PARTNERS = "partners", _CLASSIC, _ACROSS
    BLACK_MARIA = "black-maria", _CLASSIC | {card("KS"): 10, card("AS"): 7}
    SPOT = "spot", {each: each.rank for each in HEARTS} | {QUEEN_OF_SPADES: 25}, _EACH_ALONE, 5

    penalties: Mapping[Card, int]
    penalty_cards: Cards
    moon_points: int  # what a deal holds, and so what a moon is worth
    sides: tuple[Side, ...]
    has_partners: bool
    scale: int  # multiplies the target and the jack of diamonds
    jack_points: int  # under its house rule
    with_jack: Mapping[Card, int]  # the penalties and the jack's points

    def __new__(
        cls,
        name: str,
        penalties: dict[Card, int],
        sides: tuple[Side, ...] = _EACH_ALONE,
        scale: int = 1,
    ) -> Self:
        self = str.__new__(cls, name)
        self._value_ = name
        self.penalties, self.sides, self.scale = penalties, sides, scale
        self.penalty_cards = frozenset(penalties)
        self.moon_points = sum(penalties.values())
        self.has_partners = len(sides) < len(SEATS)
        self.jack_points = _JACK_POINTS * scale
        self.with_jack = penalties | {JACK_OF_DIAMONDS: self.jack_points}
        return self

    def side_of(self, seat: Seat) -> Side:
        return self.sides[seat % len(self.sides)]

    def partner_of(self, seat: Seat) -> Seat | None:
        return seat.after(2) if self.has_partners else None

    def pooled(self, own: Scores) -> Scores:
        """For each seat, the sum over its side.

        >>> Variant.PARTNERS.pooled((13, 4, 1, 8))
        (14, 12, 14, 12)
        """
        if not self.has_partners:
            return own
        return tuple(sum([own[each] for each in self.side_of(seat)]) for seat in SEATS)
