"""The people at a shared table, and the game between them."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.bots import DEFAULT_LEVEL
from game.engine import NO_SCORES, SEATS, STANDARD_RULES, Rules, Scores, Seat, Variant
from game.table.game import Game
from game.table.seating import BOT, Seating, Sitter
from game.table.stats.history import Moment

NEWS_KEPT = 8


class Finish(NamedTuple):
    """How a match ended for one person, kept until their statistics have had time to hear."""

    match_id: str
    place: int
    at: Moment
    game: Variant = Variant.CLASSIC


class Guest(Struct, frozen=True):
    person: str  # stands for a browser. It is a secret, so no page holds it.
    number: int  # in order of arrival: forms name a guest by it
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


class Happening(StrEnum):
    SAT = "sat"
    LEFT = "left"
    REMOVED = "removed"
    STOOD_IN = "stood-in"
    RETURNED = "returned"
    ASKED = "asked"
    GIVEN = "given"
    REACTED = "reacted"


class News(NamedTuple):
    revision: int  # the first at which the table knew it
    at: Moment
    what: Happening
    seat: Seat | None
    name: str
    detail: str = ""  # a reaction, or whose seat it was


class Party(Struct, frozen=True):
    guests: tuple[Guest | None, ...] = (None,) * 4  # indexed by Seat
    revision: int = 0
    arrivals: int = 0
    rules: Rules = STANDARD_RULES  # these two are for the next match
    level: str = DEFAULT_LEVEL
    matches: int = 0  # begun
    game: Game | None = None
    since: Moment = 0  # when the present wait began
    bot_wins: Scores = NO_SCORES
    asking: tuple[Guest, ...] = ()  # onlookers who would like a seat
    removed: tuple[str, ...] = ()  # these people must ask before they sit again
    news: tuple[News, ...] = ()

    @property
    def seated(self) -> dict[Seat, Guest]:
        return {seat: guest for seat in SEATS if (guest := self.guests[seat])}

    @property
    def seating(self) -> Seating:
        return tuple(
            Sitter(guest.is_playing, guest.name, guest.portrait)
            if guest and not guest.is_arriving
            else BOT
            for guest in self.guests
        )

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.guests[seat] is None]

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people without whom the game cannot go on."""
        if self.game is None:
            return ()
        if not self.game.deal.is_over:
            return self.game.awaited
        return tuple(
            seat
            for seat, guest in self.seated.items()
            if not (guest.has_stand_in or guest.is_ready)
        )

    @property
    def is_being_waited_on(self) -> bool:
        """A result that everyone is still reading keeps nobody waiting."""
        if self.game is None or self.game.deal.is_over:
            return any(guest.is_ready for guest in self.seated.values())
        return True

    def seat_of(self, person: str) -> Seat | None:
        people = [guest and guest.person for guest in self.guests]
        return SEATS[people.index(person)] if person in people else None

    def with_guest(self, seat: Seat, guest: Guest | None) -> "Party":
        return replace(self, guests=(*self.guests[:seat], guest, *self.guests[seat + 1 :]))

    def changing(self, seat: Seat, **changes: object) -> "Party":
        return self.with_guest(seat, replace(self.seated[seat], **changes))

    def telling(
        self, what: Happening, seat: Seat | None, name: str, now: Moment, detail: str = ""
    ) -> "Party":
        """Reactions are kept apart in the count, so that no chatter buries who took which seat."""
        is_reaction = what is Happening.REACTED
        alike = [each for each in self.news if (each.what is Happening.REACTED) == is_reaction]
        kept = [each for each in self.news if each not in alike[: 1 - NEWS_KEPT]]
        return replace(self, news=(*kept, News(self.revision + 1, now, what, seat, name, detail)))
