"""Who sits where. The solo game is the seating with one person."""

from typing import NamedTuple

from game.engine import SEATS, Seat


class Occupant(NamedTuple):
    is_person: bool
    name: str = ""  # where these are empty, the screen has its own
    portrait: str = ""


Seating = tuple[Occupant, ...]  # indexed by Seat

BOT = Occupant(is_person=False)


def alone_at(seat: Seat) -> Seating:
    return tuple(Occupant(is_person=each is seat) for each in SEATS)


def people_in(seating: Seating) -> tuple[Seat, ...]:
    return tuple([seat for seat in SEATS if seating[seat].is_person])


SOLO = alone_at(Seat.SOUTH)
