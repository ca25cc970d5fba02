"""The puzzles' table. It asks, gives its verdict, and can then be played on as a solo table."""

from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest
from django.urls import reverse

from game.coach.puzzles import Theme
from game.coach.puzzles.solving import Question
from game.table.game import Game
from game.table.modes import Mode
from game.table.timestamps import now
from game.web.actions import puzzles
from game.web.actions.puzzles import PuzzleState
from game.web.hosting.sessions import is_unreadable
from game.web.moves import Action, Move, RequestProblem
from game.web.options import options_of
from game.web.presenters.puzzles.table import present_question, with_play_out, with_verdict
from game.web.presenters.puzzles.themes import ALL_THEMES
from game.web.presenters.puzzles.verdict import present_verdict
from game.web.presenters.screen import Display, Screen
from game.web.presenters.table import ScreenInput
from game.web.stores.puzzles import (
    SavedAnswer,
    answer_records,
    find_question,
    load_answer,
    next_question,
    save_answer,
)
from game.web.stores.recorder import record
from game.web.stores.rooms import NoSuchTableError
from game.web.stores.solo_states import delete_state, state_or_empty
from game.web.stores.stats import load_stats
from game.web.tables.solo import present_game, save_move
from game.web.tables.table import Table, today

_THEMES = {ALL_THEMES: None} | {theme.value: theme for theme in Theme}


@dataclass(frozen=True, kw_only=True)
class PuzzleTable(Table):
    mode = Mode.PUZZLES

    state: PuzzleState
    theme: Theme | None
    rating_change: int = 0  # that the answer made
    is_linked: bool = False  # the address names one puzzle

    @classmethod
    def load(cls, request: HttpRequest, **route: str) -> Self:
        """The route may give a `theme`, or one puzzle's `name`. Looking changes nothing."""
        saved, address, name = load_answer(request), reverse(cls.mode), route.get("name")
        if theme := route.get("theme"):
            if theme not in _THEMES:
                raise NoSuchTableError
            address = reverse("puzzles-theme", args=[theme])
            saved = saved if _THEMES[theme] is saved.theme else SavedAnswer(_THEMES[theme])
        if name:
            question = _found(find_question(load_stats(request), name))
            address = reverse("puzzles-one", args=[name])
        else:
            question = _current_question(request, saved)
        state = PuzzleState(question, saved.answer if saved.puzzle == question.id else None)
        if state.answer and not name:
            state = replace(state, play_out=state_or_empty(request, cls.mode)[0])
        return cls(
            address=address,
            options=options_of(request),
            problem=RequestProblem.UNREADABLE if is_unreadable(request) else None,
            state=state,
            theme=saved.theme,
            rating_change=saved.change,
            is_linked=bool(name),
        )

    def apply(self, move: Move) -> Self:
        table = replace(self, state=puzzles.apply_move(self.state, move, self.options.word_in_time))
        if self.is_linked and move.action in (Action.DEAL, Action.PLAY_OUT):
            return replace(table, address=reverse(self.mode), is_linked=False)
        return table

    def save(self, request: HttpRequest, before: Self) -> Self:
        question, answer, play_out = self.state.question, self.state.answer, self.state.play_out
        if self.state == before.state:
            return self
        if play_out.game:
            save_move(request, self.mode, before.state.play_out, play_out)
            return self
        delete_state(request, self.mode)
        if answer is None:
            saved = SavedAnswer(self.theme)
            save_answer(request, saved)
            return replace(self, state=PuzzleState(_current_question(request, saved)))
        if before.state.answer:
            return self
        records, change = answer_records(load_stats(request), question, answer.is_right)
        save_answer(request, SavedAnswer(self.theme, question.id, answer, change))
        record(request, records)
        return replace(self, rating_change=change)

    def present(self, request: HttpRequest, display: Display) -> Screen:
        if self.game:
            screen = present_game(request, self, self.state.play_out, self.game, display)
            return with_play_out(screen)
        game, question, stats = self.state.position, self.state.question, load_stats(request)
        given = ScreenInput(
            game=game,
            viewer=self.viewer_of(game),
            address=self.address,
            options=self.options,
            today=today(),
            display=display,
            awaited=game.awaited,
        )
        screen = present_question(given, question, self.theme, stats)
        if (answer := self.state.answer) is None:
            return screen
        mistake = stats.mistakes.get(question.id)
        verdict = present_verdict(given, question, answer, self.rating_change, mistake, now())
        screen = with_verdict(screen, given, question, answer.chosen, verdict)
        # A link's page must be left by a real redirect, or a reload would bring its puzzle back.
        return replace(screen, uses_htmx=not self.is_linked)

    @property
    def game(self) -> Game | None:
        """The hand that is being played out, if one is."""
        return self.state.play_out.game

    @property
    def revision(self) -> str:
        return self.state.revision

    def needs_analysis(self, move: Move) -> bool:
        return puzzles.needs_analysis(self.state, move, self.options.word_in_time)


def _current_question(request: HttpRequest, saved: SavedAnswer) -> Question:
    """The puzzle that has been answered, or else the next one."""
    stats = load_stats(request)
    answered = find_question(stats, saved.puzzle) if saved.answer else None
    return _found(answered or next_question(stats, saved.theme))


def _found(question: Question | None) -> Question:
    if question is None:
        raise NoSuchTableError
    return question
