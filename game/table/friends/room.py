"""The people at a shared table, and the game between them."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from game.bots import DEFAULT_LEVEL
from game.engine import NO_SCORES, SEATS, STANDARD_RULES, Rules, Scores, Seat
from game.table.friends.names import numbered
from game.table.game import Game
from game.table.seating import BOT, Occupant, Seating
from game.table.timestamps import TimestampMs

EVENTS_KEPT = 8


class Member(Struct, frozen=True):
    person: str  # their player's id. It is a secret, so no page holds it.
    number: int  # in order of arrival. Forms name a member by it.
    name: str
    portrait: str
    namesake: int = 1  # 2 for the second person here with this name, and so on
    is_arriving: bool = False  # a bot plays the seat until the next deal
    has_stand_in: bool = False
    is_ready: bool = False  # for the next deal
    last_form: str = ""  # the signature of their last move, by which a repeat is known

    @property
    def label(self) -> str:
        """The name as it is shown, which nobody else here has."""
        return numbered(self.name, self.namesake)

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
    DECLINED = "declined"
    GIVEN = "given"  # by the host, from someone who was away
    TAKEN = "taken"  # from a sole player who was away
    TAKEN_BACK = "taken-back"  # by that player
    NEW_HOST = "new-host"
    NEW_RULES = "new-rules"
    NEW_SEATS = "new-seats"
    REACTED = "reacted"


class Reaction(StrEnum):
    """Stored by name, so that each person reads it in their own language."""

    WELL_PLAYED = "well-played"
    OUCH = "ouch"
    SORRY = "sorry"
    THANKS = "thanks"
    PHEW = "phew"
    BACK_SOON = "back-soon"


class RoomEvent(NamedTuple):
    revision: int  # the first revision that includes it
    at: TimestampMs
    kind: EventKind
    seat: Seat | None
    name: str
    detail: str  # a reaction, or whose seat it was


class Departure(Struct, frozen=True):
    """Someone who had a seat. They are told how they lost it, and get it back while it is free."""

    member: Member
    seat: Seat
    reason: EventKind
    successor: int = 0  # the number of the member who was put in their place


class Room(Struct, frozen=True):
    members: tuple[Member | None, ...] = field(default=(None,) * 4, name="guests")  # by Seat
    revision: int = 0
    arrivals: int = 0
    last_host: int = 1  # the number of the last member who was told that they are host
    # The next match is dealt with these three.
    rules: Rules = STANDARD_RULES
    level: str = DEFAULT_LEVEL
    next_order: tuple[Seat, ...] = SEATS  # for each seat, where its next owner sits now
    matches: int = 0  # begun
    game: Game | None = None
    since: TimestampMs = 0  # when the present wait began
    # By person: the hands of this match in which they have made a move, and from which seat.
    played: dict[str, dict[int, Seat]] = {}
    # Wins are counted from records. These are from before a table's matches had any.
    opening_wins: dict[str, int] = {}
    opening_bot_wins: Scores = NO_SCORES
    asking: tuple[Member, ...] = ()  # spectators who would like a seat
    declined: tuple[str, ...] = ()  # people whose last request was turned down
    removed: tuple[str, ...] = ()  # people who must ask before they sit again
    departures: tuple[Departure, ...] = ()
    events: tuple[RoomEvent, ...] = field(default=(), name="news")

    @property
    def seated(self) -> dict[Seat, Member]:
        return {seat: member for seat in SEATS if (member := self.members[seat])}

    @property
    def everyone(self) -> list[Member]:
        """Those who have a seat, and those who are asking for one."""
        return [*self.seated.values(), *self.asking]

    @property
    def people(self) -> set[str]:
        """Everyone whom the table has let in, or heard from, and still remembers."""
        members = [*self.everyone, *(each.member for each in self.departures)]
        return {*(each.person for each in members), *self.removed, *self.declined}

    @property
    def seating(self) -> Seating:
        return tuple(
            Occupant(member.is_playing, member.label, member.portrait)
            if member and not member.is_arriving
            else BOT
            for member in self.members
        )

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.members[seat] is None]

    @property
    def is_between_matches(self) -> bool:
        return self.game is None or self.game.is_over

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
        return next((seat for seat, each in self.seated.items() if each.person == person), None)

    def seat_numbered(self, number: int) -> Seat | None:
        return next((seat for seat, each in self.seated.items() if each.number == number), None)

    def number_at(self, seat: Seat) -> int:
        """The number of the seat's owner, or 0 for a bot."""
        member = self.members[seat]
        return member.number if member else 0

    def is_asking(self, person: str) -> bool:
        return any(each.person == person for each in self.asking)

    def departure_of(self, person: str) -> Departure | None:
        return next((each for each in self.departures if each.member.person == person), None)

    def known_as(self, person: str) -> Member | None:
        """The person as they are here now, or as they were when they last had a seat."""
        known = [*self.everyone, *(each.member for each in self.departures)]
        return next((each for each in known if each.person == person), None)

    def players_of(self, hand: int) -> dict[Seat, str]:
        """Who played that hand of the match, whoever has their seats now."""
        return {hands[hand]: person for person, hands in self.played.items() if hand in hands}

    def with_seat(self, seat: Seat, member: Member | None) -> "Room":
        return replace(self, members=(*self.members[:seat], member, *self.members[seat + 1 :]))

    def with_member(self, seat: Seat, **changes: object) -> "Room":
        return self.with_seat(seat, replace(self.seated[seat], **changes))

    def in_next_order(self) -> "Room":
        """Everyone in the seat that they have for the next match."""
        members = tuple(self.members[seat] for seat in self.next_order)
        return replace(self, members=members, next_order=SEATS)

    def with_event(
        self, kind: EventKind, seat: Seat | None, name: str, now: TimestampMs, detail: str = ""
    ) -> "Room":
        """Reactions have a limit of their own, so that they never push out a change of seats."""
        is_reaction = kind is EventKind.REACTED
        alike = [each for each in self.events if (each.kind is EventKind.REACTED) == is_reaction]
        kept = [each for each in self.events if each not in alike[: 1 - EVENTS_KEPT]]
        event = RoomEvent(self.revision + 1, now, kind, seat, name, detail)
        return replace(self, events=(*kept, event))

    def without_events(self, kind: EventKind) -> "Room":
        return replace(self, events=tuple(each for each in self.events if each.kind is not kind))
