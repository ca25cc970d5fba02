"""Why a move is good, as data. `wording` puts it into the reader's words."""

from dataclasses import dataclass

from game.engine import NO_CARDS, Cards, Seat, Suit


@dataclass(frozen=True, slots=True)
class Statement:
    """One sentence's worth. Its kind gives the other fields their meaning."""

    kind: str
    cards: Cards = NO_CARDS
    seats: tuple[Seat, ...] = ()  # never the advised seat, which is "you"
    suit: Suit | None = None
    figures: tuple[float, ...] = ()  # rounded as they are shown


@dataclass(frozen=True, slots=True)
class Reason:
    statements: tuple[Statement, ...] = ()
    text: str = ""  # a reason that was stored as English, and can only be repeated

    def __bool__(self) -> bool:
        return bool(self.statements or self.text)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat for each in self.statements for seat in each.seats)


NO_REASON = Reason()
