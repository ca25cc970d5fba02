"""The four seats, and the directions in which cards pass between them."""

from enum import IntEnum, StrEnum

from game.engine.errors import NotationError

PASS_SIZE = 3

Scores = tuple[int, ...]  # one number a seat, indexed by Seat
NO_SCORES: Scores = (0, 0, 0, 0)


class Seat(IntEnum):
    """Clockwise, which is the order of play."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3

    def __bool__(self) -> bool:
        return True

    @property
    def letter(self) -> str:
        return "SWNE"[self]

    def after(self, steps: int = 1) -> "Seat":
        return SEATS[(self + steps) % 4]


SEATS = tuple(Seat)
_BY_LETTER = {seat.letter: seat for seat in SEATS}


def parse_seat(letter: str) -> Seat:
    try:
        return _BY_LETTER[letter]
    except KeyError:
        raise NotationError(f"{letter[:12]!r} is not a seat") from None


class Passing(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    HOLD = "hold"

    @property
    def steps(self) -> int:
        """How many seats clockwise the cards travel."""
        return _STEPS[self]

    def recipient(self, giver: Seat) -> Seat:
        return giver.after(self.steps)

    def giver(self, recipient: Seat) -> Seat:
        return recipient.after(-self.steps)


_STEPS = {Passing.LEFT: 1, Passing.RIGHT: 3, Passing.ACROSS: 2, Passing.HOLD: 0}


def parse_passing(name: str) -> Passing:
    try:
        return Passing(name)
    except ValueError:
        raise NotationError("passing must be left, right, across or hold") from None
