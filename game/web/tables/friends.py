"""A shared table, as one of its players or a spectator finds it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.http import HttpRequest
from django.urls import reverse

from game.engine import Seat
from game.table.friends import host
from game.table.friends.cursor import decision_of, parse_cursor
from game.table.friends.presence import Presence, revision_in
from game.table.friends.room import Room
from game.table.game import Game, Phase
from game.table.modes import Mode
from game.table.timestamps import TimestampMs, now
from game.web.actions.friends import apply_move
from game.web.actions.lobby import Sender
from game.web.hosting.invitations import Invitation, invitation_to
from game.web.moves import Move
from game.web.options import options_of
from game.web.presenters.friends.member_form import MemberForm, present_member_form
from game.web.presenters.friends.people import other_players, viewpoint_of
from game.web.presenters.friends.roster import Roster, present_roster
from game.web.presenters.friends.screen import RoomDetails, RoomInput, present_room
from game.web.presenters.screen import Display, Screen
from game.web.presenters.setup import MatchSetup, present_setup
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.players import player_id
from game.web.stores.rooms import (
    StoredRoom,
    load_room,
    note_last_seen,
    save_room,
    wins_at,
)
from game.web.tables.table import Table, today


class JoinPanel(NamedTuple):
    roster: Roster
    member_form: MemberForm


class LobbyPanel(NamedTuple):
    roster: Roster
    invitation: Invitation
    setup: MatchSetup


class FriendsDetails(NamedTuple):
    room: RoomDetails
    panel: JoinPanel | LobbyPanel | None


@dataclass(frozen=True, kw_only=True)
class FriendsTable(Table):
    mode = Mode.FRIENDS

    stored: StoredRoom
    person: str  # empty for a browser that has never sat with friends
    now: TimestampMs

    @classmethod
    def load(cls, request: HttpRequest, **route: str) -> Self:
        stored = load_room(route["key"])
        return cls(
            address=reverse("shared", args=[stored.key]),
            options=options_of(request),
            stored=stored,
            person=player_id(request),
            now=now(),
        )

    def reloaded(self) -> Self:
        return replace(self, stored=load_room(self.stored.key), now=now())

    def check_in(self) -> Self:
        """Store that this person's page is open, and that they are host if that is new."""
        if (seat := self.seat) is None:
            return self
        stored = note_last_seen(self.stored, seat, self.now)
        room = host.announce(Presence(self.room, stored.last_seen, self.now), seat)
        # If they were away, a write wakes the other screens, which show them as away.
        if room is not self.room or seat in self.presence.away:
            stored = save_room(stored, room, self.now)
        return replace(self, stored=stored)

    def apply(self, move: Move) -> Self:
        room = apply_move(Sender(self.person, self.options, self.presence), move)
        return replace(self, stored=self.stored._replace(room=room))

    def save(self, request: HttpRequest, before: Self) -> Self:
        if self.room == before.room:
            return self
        return replace(self, stored=save_room(before.stored, self.room, self.now))

    def present(self, request: HttpRequest, display: Display) -> Screen:
        sent = request.POST if request.method == "POST" else request.GET
        given = RoomInput(
            presence=self.presence,
            person=self.person,
            address=self.address,
            options=self.options,
            today=today(),
            display=display,
            wants_to_watch="watch" in sent,
            shown_revision=revision_in(sent.get("mark", "")),
            shown_cursor=parse_cursor(sent.get("seen", "")),
        )
        screen, room = present_room(given)
        details = FriendsDetails(room, self._panel(request, screen.phase))
        return replace(screen, details=details, mirrors_stats=self._shows_results(display.is_page))

    @property
    def room(self) -> Room:
        return self.stored.room

    @property
    def presence(self) -> Presence:
        return Presence(self.room, self.stored.last_seen, self.now)

    @property
    def seat(self) -> Seat | None:
        return self.room.seat_of(self.person)

    @property
    def game(self) -> Game | None:
        return self.room.game

    @property
    def revision(self) -> str:
        return "none" if self.seat is None else decision_of(self.room, self.seat)

    def viewer_of(self, game: Game) -> Viewpoint:
        return viewpoint_of(self.room, self.person)

    def other_players(self) -> dict[tuple[int, Seat], str]:
        return other_players(self.room)

    def roster(self) -> Roster:
        return present_roster(self.presence, self.person, wins_at(self.stored))

    def _shows_results(self, is_page: bool) -> bool:
        """Whether the mirror may lack a record. After an ordinary move it does not."""
        if self.seat is None or self.game is None:
            return False
        return is_page or self.game.deal.is_over

    def _panel(self, request: HttpRequest, phase: Phase) -> JoinPanel | LobbyPanel | None:
        if phase is Phase.JOIN:
            form = present_member_form(self.room, self.options, self.person)
            return JoinPanel(self.roster(), form)
        if phase is Phase.LOBBY:
            return LobbyPanel(
                self.roster(),
                invitation_to(request, self.address),
                present_setup(self.room.rules, self.room.level),
            )
        return None
