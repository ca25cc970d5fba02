"""A table of friends, as one of them, or an onlooker, meets it."""

import dataclasses
from functools import partial

from django.http import HttpRequest
from msgspec.structs import replace

from game.engine import Seat
from game.table.friends.party import Party
from game.table.friends.presence import Presence
from game.table.friends.progress import Progress, decision_of, next_scene, progress_of
from game.table.game import Game, Kind, Phase
from game.web.hosting.invitations import invitation_to
from game.web.moves import Do, Move
from game.web.options import Options
from game.web.presenters.friends.company import present_company, present_guest_form
from game.web.presenters.friends.news import present_news
from game.web.presenters.friends.waiting import (
    due_words,
    notes_on,
    offer_to,
    present_readiness,
    refresh_after,
)
from game.web.presenters.names import is_unnamed
from game.web.presenters.notices import Notice
from game.web.presenters.setup import present_setup
from game.web.presenters.table import Context, Screen, present_notice, present_table
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.parties import Row, change_table, load_table, note_heard, tables_of
from game.web.stores.people import person_of, remembered_person
from game.web.stores.stats import now
from game.web.stores.tally import record_friends_hand, record_friends_match
from game.web.tables.party_moves import Actor, apply_move, newcomer
from game.web.tables.table import Table, today

MOST_CUES_IN_A_TURN = 8  # the rest of a trick, its taking, and the start of the next


class FriendsTable(Table):
    kind = Kind.FRIENDS

    def __init__(self, request: HttpRequest, key: str) -> None:
        super().__init__(request)
        self.address += f"{key}/"
        self.person = remembered_person(request)
        self._sent = request.POST if request.method == "POST" else request.GET
        self.load(key)

    def load(self, key: str) -> None:
        self.row, self.now = load_table(key), now()
        if (seat := self.seat) is None:
            return
        was_away = seat in self.presence.away
        self.row = note_heard(self.row, seat, self.now)
        if was_away:  # the others' screens say so, and must be woken
            self.row = change_table(self.row, _touched, self.now)

    @property
    def party(self) -> Party:
        return self.row.party

    @property
    def presence(self) -> Presence:
        return Presence(self.party, self.row.heard, self.now)

    @property
    def seat(self) -> Seat | None:
        return self.party.seat_of(self.person)

    @property
    def game(self) -> Game | None:
        return self.party.game

    @property
    def revision(self) -> int:
        return 0 if self.seat is None else decision_of(self.party, self.seat)

    @property
    def mark(self) -> str:
        """Changes whenever a screen should: by a write, or by the passing of time."""
        presence = self.presence
        groups = (presence.away, presence.overdue, filter(None, [presence.host]))
        letters = ("".join(seat.letter for seat in group) for group in groups)
        return "-".join([str(self.party.revision), *letters])

    def viewer_of(self, game: Game) -> Viewpoint:
        """A latecomer sits at the bottom, but sees no cards until they are dealt their own."""
        seat = self.seat
        holds_cards = seat is not None and not self.party.seated[seat].is_arriving
        return Viewpoint.shared(seat if holds_cards else None, self.party.seating, seat)

    def act(self, move: Move) -> None:
        if move.do in (Do.SIT, Do.ASK):
            self.person = person_of(self.request)
        actor = Actor(self.person, partial(newcomer, self.request.POST, self.options), self.now)
        self.row = change_table(self.row, partial(apply_move, actor, move), self.now)

    def frame(self) -> Context:
        context = super().frame()
        for name in ("people", "react", "rules"):
            context["urls"][name] = f"{self.address}{name}/"
        return context | {"is_seated": self.seat is not None}

    def company(self) -> Context:
        """Who is here, and how others can come."""
        return {
            "company": present_company(self.presence, self.person),
            "invitation": invitation_to(self.request, self.address),
            "setup": present_setup(
                self.party.rules, self.party.level, self.request.GET.get("level", "")
            ),
        }

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        party, seat = self.party, self.seat
        context: Context = {"mark": self.mark, "seen": str(progress_of(party).number)}
        if self._is_invited:
            context |= {"phase": Phase.JOIN.value, **self.company(), **self.guest_form()}
        elif party.game is None:
            is_host = seat is not None and seat is self.presence.host
            context |= {"phase": Phase.LOBBY.value, "is_waiting": not is_host, **self.company()}
        else:
            context |= self._in_play(party.game, notice, is_whole, is_answer)
        heard = _number(self._sent.get("mark", "").partition("-")[0])
        context |= {
            "news": present_news(party, seat, heard, self.now, self.options),
            "offer": None if self._is_invited else offer_to(self.presence, self.person),
            "is_watching": seat is None and not self._is_invited,
            "mirrors_stats": self._count_finishes(is_whole),
            "due": due_words(party, seat) if "is_behind" not in context else "",
            "refresh_after": refresh_after(context["phase"], context.get("is_waiting", False)),
        }
        return context if "title" in context else context | present_notice(notice)

    def guest_form(self) -> Context:
        options = as_last_seated(self.options, self.person)
        return {"guest_form": present_guest_form(self.party, options, self.person)}

    @property
    def _is_invited(self) -> bool:
        may_sit = self.party.free_seats and self.person not in self.party.removed
        return self.seat is None and bool(may_sit) and "watch" not in self._sent

    def _in_play(
        self, game: Game, notice: Notice | None, is_whole: bool, is_answer: bool
    ) -> Context:
        party, presence, viewer = self.party, self.presence, self.viewer_of(game)
        seen = _number(self._sent.get("seen", "")) if is_answer else None
        scene = next_scene(
            party, game, None if seen is None else Progress.from_number(seen), viewer.seat
        )
        is_behind = scene.progress != progress_of(party)
        screen = Screen(
            scene.game,
            viewer,
            self.address,
            self.options,
            today(),
            () if is_behind else party.awaited,
            is_whole,
            scene.stretch,
            chosen=self.request.GET.getlist("card"),
            notes=notes_on(presence),
            can_react=self.seat is not None,
        )
        context = present_table(screen, notice) | {"seen": str(scene.progress.number)}
        context["is_hurried"] = is_behind or len(context["cues"]) > MOST_CUES_IN_A_TURN
        if is_behind:  # no table has this mark, so the screen is sent the rest at once
            return context | {
                "mark": f"{party.revision}-behind",
                "is_waiting": True,
                "is_behind": True,
            }
        if game.deal.is_over:
            context |= present_readiness(party, self.seat, viewer)
        return context

    def _count_finishes(self, is_whole: bool) -> bool:
        """Says whether the statistics may have changed. Ordinary moves do not read them."""
        seat, game = self.seat, self.game
        if seat is None or game is None or not (is_whole or game.deal.is_over):
            return False
        if game.deal.is_over and self.party.seated[seat].is_playing:
            record_friends_hand(self.request, game, seat, self.party.since)
        for finish in self.party.seated[seat].finishes:
            record_friends_match(self.request, *finish)
        return True


def as_last_seated(options: Options, person: str) -> Options:
    """A device with no name of its own is offered the one that it gave at its latest table."""
    guests = (guest for row in tables_of(person) for guest in row.party.seated.values())
    names = (each.name for each in guests if each.person == person and not is_unnamed(each.name))
    return dataclasses.replace(options, name=options.name or next(names, ""))


def _touched(row: Row) -> Party:
    return replace(row.party, revision=row.party.revision + 1)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None
