"""A table of friends, as one of them, or a spectator, meets it."""

import dataclasses
from functools import partial

from django.http import HttpRequest
from msgspec.structs import replace

from game.engine import Seat
from game.table.friends import host
from game.table.friends.cursor import Cursor, catch_up, cursor_of, decision_of
from game.table.friends.presence import Presence
from game.table.friends.room import Room
from game.table.game import Game, Phase
from game.table.modes import Mode
from game.table.timestamps import now
from game.web.hosting.invitations import invitation_to
from game.web.moves import Action, Move
from game.web.options import Options
from game.web.presenters.friends.member_form import present_member_form
from game.web.presenters.friends.news import present_news
from game.web.presenters.friends.offers import offers_to, why_unseated
from game.web.presenters.friends.people import viewpoint_at
from game.web.presenters.friends.roster import present_roster
from game.web.presenters.friends.waiting import (
    due_words,
    not_ready_words,
    notes_on,
    refresh_after,
)
from game.web.presenters.names import is_unnamed
from game.web.presenters.notices import Notice
from game.web.presenters.setup import present_setup
from game.web.presenters.table import Context, Screen, present_notice, present_table
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.players import ensure_player_id, remembered_person
from game.web.stores.recorder import record_friends_hand, record_friends_match
from game.web.stores.rooms import StoredRoom, change_room, load_room, note_last_seen, rooms_of
from game.web.tables.room_moves import Actor, apply_move, newcomer
from game.web.tables.table import Table, today

MOST_CUES_IN_A_TURN = 8  # the rest of a trick, its taking, and the start of the next


class FriendsTable(Table):
    kind = Mode.FRIENDS

    def __init__(self, request: HttpRequest, key: str) -> None:
        super().__init__(request)
        self.address += f"{key}/"
        self.person = remembered_person(request)
        self._sent = request.POST if request.method == "POST" else request.GET
        self.load(key)

    def load(self, key: str) -> None:
        self.stored, self.now = load_room(key), now()
        if (seat := self.seat) is None:
            return
        was_away = seat in self.presence.away
        self.stored = note_last_seen(self.stored, seat, self.now)
        if was_away:  # the others' screens say so, and must be woken
            self.stored = change_room(self.stored, _touched, self.now)
        self.stored = change_room(self.stored, self._announce_host, self.now)

    def _announce_host(self, stored: StoredRoom) -> Room:
        seat, presence = (
            stored.room.seat_of(self.person),
            Presence(stored.room, stored.last_seen, self.now),
        )
        return stored.room if seat is None else host.announce(presence, seat)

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
    def revision(self) -> int:
        return 0 if self.seat is None else decision_of(self.room, self.seat)

    @property
    def etag(self) -> str:
        """Changes whenever a screen should: by a write, or by the passing of time."""
        presence = self.presence
        groups = (presence.away, presence.overdue, [] if presence.host is None else [presence.host])
        letters = ("".join(seat.letter for seat in group) for group in groups)
        return "-".join([str(self.room.revision), *letters, str(int(presence.is_deserted))])

    def viewer_of(self, game: Game) -> Viewpoint:
        return viewpoint_at(self.room, self.seat)

    def act(self, move: Move) -> None:
        if move.action in (Action.SIT, Action.ASK, Action.TAKE):
            self.person = ensure_player_id(self.request)
        actor = Actor(self.person, partial(newcomer, self.request.POST, self.options), self.now)
        self.stored = change_room(self.stored, partial(apply_move, actor, move), self.now)

    def frame(self) -> Context:
        context = super().frame()
        for name in ("people", "react", "rules"):
            context["urls"][name] = f"{self.address}{name}/"
        return context | {"is_seated": self.seat is not None}

    def roster(self) -> Context:
        """Who is here, and how others can come."""
        return {
            "roster": present_roster(self.presence, self.person),
            "invitation": invitation_to(self.request, self.address),
            "setup": present_setup(
                self.room.rules, self.room.level, self.request.GET.get("level", "")
            ),
        }

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        room, seat = self.room, self.seat
        context: Context = {"mark": self.etag, "seen": str(cursor_of(room).number)}
        if self._is_invited:
            context |= {"phase": Phase.JOIN.value, **self.roster(), **self.member_form()}
        elif room.game is None:
            is_host = seat is not None and seat is self.presence.host
            context |= {"phase": Phase.LOBBY.value, "is_waiting": not is_host, **self.roster()}
        else:
            context |= self._in_play(room.game, notice, is_whole, is_answer)
        heard = _number(self._sent.get("mark", "").partition("-")[0])
        context |= {
            "news": present_news(room, seat, heard, self.now, self.options),
            "offers": [] if self._is_invited else offers_to(self.presence, self.person),
            "why_unseated": why_unseated(room, self.person),
            "is_watching": seat is None and not self._is_invited,
            "mirrors_stats": self._count_finishes(is_whole),
            "due": due_words(room, seat) if "is_behind" not in context else "",
            "refresh_after": refresh_after(context["phase"], context.get("is_waiting", False)),
        }
        return context if "title" in context else context | present_notice(notice)

    def member_form(self) -> Context:
        options = as_last_seated(self.options, self.person)
        return {"member_form": present_member_form(self.room, options, self.person)}

    @property
    def _is_invited(self) -> bool:
        may_sit = self.presence.may_sit(self.person) and not self.room.is_asking(self.person)
        return self.seat is None and may_sit and "watch" not in self._sent

    def _in_play(
        self, game: Game, notice: Notice | None, is_whole: bool, is_answer: bool
    ) -> Context:
        room, presence, viewer = self.room, self.presence, self.viewer_of(game)
        seen = _number(self._sent.get("seen", "")) if is_answer else None
        scene = catch_up(
            room, game, None if seen is None else Cursor.from_number(seen), viewer.seat
        )
        is_behind = scene.cursor != cursor_of(room)
        screen = Screen(
            scene.game,
            viewer,
            self.address,
            self.options,
            today(),
            () if is_behind else room.awaited,
            is_whole,
            scene.event_range,
            chosen=self.request.GET.getlist("card"),
            notes=notes_on(presence),
            can_react=self.seat is not None,
        )
        context = present_table(screen, notice) | {"seen": str(scene.cursor.number)}
        context["is_hurried"] = is_behind or len(context["cues"]) > MOST_CUES_IN_A_TURN
        if is_behind:  # no table has this mark, so the screen is sent the rest at once
            return context | {
                "mark": f"{room.revision}-behind",
                "is_waiting": True,
                "is_behind": True,
            }
        if game.deal.is_over:
            context |= {
                "is_waiting": self.seat not in room.awaited,
                "awaiting": not_ready_words(room),
            }
        return context

    def _count_finishes(self, is_whole: bool) -> bool:
        """Says whether the statistics may have changed. Ordinary moves do not read them."""
        seat, game = self.seat, self.game
        if seat is None or game is None or not (is_whole or game.deal.is_over):
            return False
        if game.deal.is_over and self.room.seated[seat].is_playing:
            record_friends_hand(self.request, game, seat, self.room.since)
        for finish in self.room.seated[seat].finishes:
            record_friends_match(self.request, *finish)
        return True


def as_last_seated(options: Options, person: str) -> Options:
    """A device with no name of its own is offered the one that it gave at its latest table."""
    members = (member for stored in rooms_of(person) for member in stored.room.seated.values())
    names = (each.name for each in members if each.person == person and not is_unnamed(each.name))
    return dataclasses.replace(options, name=options.name or next(names, ""))


def _touched(stored: StoredRoom) -> Room:
    return replace(stored.room, revision=stored.room.revision + 1)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None
