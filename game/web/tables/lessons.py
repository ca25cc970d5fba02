"""The list of lessons, and the table at which each is taught."""

from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest
from django.urls import reverse

from game.coach.lessons import LESSONS
from game.coach.lessons.state import LessonState
from game.engine import Match
from game.table.events import NO_EVENTS, EventRange
from game.table.game import Game
from game.table.modes import Mode
from game.table.seating import SOLO
from game.web.actions.lessons import apply_move, events_after
from game.web.hosting.sessions import is_unreadable
from game.web.moves import Move, RequestProblem
from game.web.options import options_of
from game.web.presenters.lessons import present_course, present_exercise
from game.web.presenters.screen import Display, Screen
from game.web.presenters.table import ScreenInput
from game.web.stores.lessons import load_lesson, save_lesson
from game.web.stores.stats import load_stats
from game.web.stores.tips import record_seen, seen
from game.web.tables.table import Table, today

LEVEL = "easy"  # of the match that the lessons lead to


@dataclass(frozen=True, kw_only=True)
class LessonTable(Table):
    mode = Mode.LEARN

    state: LessonState
    event_range: EventRange = NO_EVENTS

    @classmethod
    def load(cls, request: HttpRequest, **route: str) -> Self:
        return cls(
            address=reverse(cls.mode),
            options=options_of(request),
            state=load_lesson(request),
            problem=RequestProblem.UNREADABLE if is_unreadable(request) else None,
        )

    def apply(self, move: Move) -> Self:
        state = apply_move(self.state, move)
        return replace(self, state=state, event_range=events_after(state, move.action))

    def save(self, request: HttpRequest, before: Self) -> Self:
        if self.state != before.state:
            save_lesson(request, self.state)
            if self.state.is_finished:
                record_seen(request, "lesson", self.state.lesson)
        return self

    def present(self, request: HttpRequest, display: Display) -> Screen:
        game = self.game
        if game is None:
            done = LESSONS.keys() & seen(load_stats(request), "lesson")
            return present_course(done, display.notice)
        given = ScreenInput(
            game=game,
            viewer=self.viewer_of(game),
            address=self.address,
            options=self.options,
            today=today(),
            display=display,
            awaited=() if self.state.chosen else game.people,
            event_range=self.event_range,
        )
        return present_exercise(given, self.state)

    @property
    def game(self) -> Game | None:
        if not self.state.lesson:
            return None
        return Game("", self.mode, LEVEL, "", Match(self.state.deal), SOLO)

    @property
    def revision(self) -> str:
        return str(self.state.revision)
