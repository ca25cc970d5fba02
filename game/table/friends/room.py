"""The people at a shared table, and the game between them."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from game.bots import DEFAULT_LEVEL
from game.engine import NO_SCORES, SEATS, STANDARD_RULES, Rules, Scores, Seat, Variant
from game.table.game import Game
from game.table.seating import BOT, Occupant, Seating
from game.table.timestamps import TimestampMs

EVENTS_KEPT = 8


class Finish(NamedTuple):
    """How a match ended for one person, kept until their statistics have had time to hear."""

    match_id: str
    place: int
    at: TimestampMs
    game: Variant = Variant.CLASSIC


class Member(Struct, frozen=True):
    person: str  # stands for a browser. It is a secret, so no page holds it.
    number: int  # in order of arrival: forms name a member by it
    name: str
    portrait: str
    is_arriving: bool = False  # a bot plays the seat until the next deal
    has_stand_in: bool = False
    has_moved: bool = False  # in this match
    is_ready: bool = False  # for the next deal
    last_form: str = ""
    wins: int = 0
    finishes: tuple[Finish, ...] = ()

    @property
    def is_playing(self) -> bool:
        return not (self.is_arriving or self.has_stand_in)


class EventKind(StrEnum):
    SAT = "sat"
    LEFT = "left"
    REMOVED = "removed"
    STOOD_IN = "stood-in"
    RETURNED = "returned"
    ASKED = "asked"
    GIVEN = "given"
    REACTED = "reacted"


class RoomEvent(NamedTuple):
    revision: int  # the first at which the table knew it
    at: TimestampMs
    what: EventKind
    seat: Seat | None
    name: str
    detail: str = ""  # a reaction, or whose seat it was


class Room(Struct, frozen=True):
    members: tuple[Member | None, ...] = field(default=(None,) * 4, name="guests")  # by Seat
    revision: int = 0
    arrivals: int = 0
    rules: Rules = STANDARD_RULES  # these two are for the next match
    level: str = DEFAULT_LEVEL
    matches: int = 0  # begun
    game: Game | None = None
    since: TimestampMs = 0  # when the present wait began
    bot_wins: Scores = NO_SCORES
    asking: tuple[Member, ...] = ()  # spectators who would like a seat
    removed: tuple[str, ...] = ()  # these people must ask before they sit again
    events: tuple[RoomEvent, ...] = field(default=(), name="news")

    @property
    def seated(self) -> dict[Seat, Member]:
        return {seat: member for seat in SEATS if (member := self.members[seat])}

    @property
    def seating(self) -> Seating:
        return tuple(
            Occupant(member.is_playing, member.name, member.portrait)
            if member and not member.is_arriving
            else BOT
            for member in self.members
        )

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.members[seat] is None]

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people without whom the game cannot go on."""
        if self.game is None:
            return ()
        if not self.game.deal.is_over:
            return self.game.awaited
        return tuple(
            seat
            for seat, member in self.seated.items()
            if not (member.has_stand_in or member.is_ready)
        )

    @property
    def is_being_waited_on(self) -> bool:
        """A result that everyone is still reading keeps nobody waiting."""
        if self.game is None or self.game.deal.is_over:
            return any(member.is_ready for member in self.seated.values())
        return True

    def seat_of(self, person: str) -> Seat | None:
        people = [member and member.person for member in self.members]
        return SEATS[people.index(person)] if person in people else None

    def with_seat(self, seat: Seat, member: Member | None) -> "Room":
        return replace(self, members=(*self.members[:seat], member, *self.members[seat + 1 :]))

    def with_member(self, seat: Seat, **changes: object) -> "Room":
        return self.with_seat(seat, replace(self.seated[seat], **changes))

    def with_event(
        self, what: EventKind, seat: Seat | None, name: str, now: TimestampMs, detail: str = ""
    ) -> "Room":
        """Reactions are kept apart in the count, so that no chatter buries who took which seat."""
        is_reaction = what is EventKind.REACTED
        alike = [each for each in self.events if (each.what is EventKind.REACTED) == is_reaction]
        kept = [each for each in self.events if each not in alike[: 1 - EVENTS_KEPT]]
        return replace(
            self, events=(*kept, RoomEvent(self.revision + 1, now, what, seat, name, detail))
        )
