"""The puzzles' table. It asks, gives its verdict, and can then be played on as a solo table."""

from django.http import HttpRequest
from django.urls import reverse

from game import coach
from game.coach.puzzles import Theme
from game.coach.puzzles.solving import MarkedAnswer, Question
from game.table import actions
from game.table.actions import Outcome, Refusal, RefusedError
from game.table.game import Game
from game.table.modes import Mode
from game.table.solo_state import Advice, SoloState
from game.table.stats.history import Stats
from game.table.timestamps import now
from game.web.hosting.scheduler import Priority
from game.web.hosting.searches import admit_analysis
from game.web.hosting.sessions import is_unreadable
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.presenters.notices import Notice
from game.web.presenters.puzzles.table import present_playing_out, present_question
from game.web.presenters.puzzles.themes import ALL_THEMES
from game.web.presenters.puzzles.verdict import present_verdict
from game.web.presenters.result import Result
from game.web.presenters.table import Context, Screen
from game.web.stores.puzzles import (
    Place,
    find_question,
    load_place,
    next_question,
    record_answer,
    save_place,
)
from game.web.stores.rooms import NoSuchTableError
from game.web.stores.stats import load_stats
from game.web.tables.solo import SoloTable
from game.web.tables.table import today

_THEMES = {ALL_THEMES: None} | {theme.value: theme for theme in Theme}


class PuzzleTable(SoloTable):
    """Its `game` is the hand being played out, if one is."""

    kind = Mode.PUZZLES

    def __init__(self, request: HttpRequest, theme: str = "", name: str = "") -> None:
        """The address may name a theme or one puzzle. Looking at either changes nothing."""
        super().__init__(request)
        self.trouble = self.trouble if is_unreadable(request) else None
        self.is_linked, place = bool(name), load_place(request)
        if theme:
            if theme not in _THEMES:
                raise NoSuchTableError
            self.address = reverse("puzzles-theme", args=[theme])
            place = place if _THEMES[theme] is place.theme else Place(_THEMES[theme])
        question = find_question(self.stats, name or place.puzzle) if name or place.answer else None
        if name:
            if question is None:
                raise NoSuchTableError
            self.address = reverse("puzzles-one", args=[name])
        if question is None or question.id != place.puzzle:
            place = Place(place.theme)
        if name or place.answer is None:
            self.state = SoloState()
        self._ask(place, question)

    @property
    def stats(self) -> Stats:
        return load_stats(self.request)

    @property
    def position(self) -> Game:
        question = self.question
        return actions.at_puzzle(question.deal, question.seat, question.source)

    @property
    def revision(self) -> int:
        return super().revision if self.game else self._revision(bool(self.place.answer))

    def act(self, move: Move) -> None:
        answer = self.place.answer
        if move.action is Action.DEAL:
            self._move_on(move)
        elif move.action is Action.PLAY_OUT and answer and move.revision == self._revision(True):
            self._play_out(answer)
        elif self.game:
            super().act(move)
        elif move.revision != self._revision(False):
            is_current = move.revision == self.revision
            raise (
                RefusedError(Refusal.NO_DECISION)
                if is_current
                else RequestError(RequestProblem.STALE)
            )
        elif move.action not in (Action.PLAY, Action.PASS):
            raise RefusedError(Refusal.PUZZLE_FIRST)
        elif answer is None:
            self._answer(move)
        elif answer.chosen != self.question.given.union(move.cards):
            raise RequestError(RequestProblem.STALE)

    def frame(self) -> Context:
        # A link's page must be left by a real redirect, or a reload would bring its puzzle back.
        return super().frame() | {"is_plain": self.is_linked and self.place.answer is not None}

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        if self.game:
            context = super().present(notice, is_whole=is_whole, is_answer=is_answer)
            return present_playing_out(context, self.address)
        game, (theme, _, answer, change) = self.position, self.place
        screen = Screen(
            game,
            self.viewer_of(game),
            self.address,
            self.options,
            today(),
            game.awaited,
            is_whole,
            chosen=self.request.GET.getlist("card"),
        )
        context = present_question(screen, self.question, theme, self.stats, notice)
        if answer:
            mistake = next((m for m in self.stats.mistakes if m.key == self.question.id), None)
            found = present_verdict(screen, self.question, answer, change, mistake, now())
            context |= found | {"cues": found["cues"] if is_answer else []}
            if not notice:
                context |= {"status": "", "spoken_status": found["verdict"].spoken}
        return context | {"mirrors_stats": is_whole or answer is not None}

    def start(self, move: Move) -> Outcome:
        return actions.play_out(self.position)

    def start_screen(self) -> Context:
        return {}

    def ending(self, game: Game, result: Result) -> Context:
        return {}

    def _revision(self, is_answered: bool) -> int:
        """A form names its puzzle, so two tabs on two links do not make each other stale."""
        return 2 * int(self.question.id, 16) + is_answered

    def _ask(self, place: Place, question: Question | None = None) -> None:
        question = question or next_question(self.stats, place.theme)
        if question is None:
            raise NoSuchTableError
        self.place, self.question = place, question

    def _answer(self, move: Move) -> None:
        question = self.question
        chosen = question.given.union(move.cards)
        question.check(chosen)
        if question.needs_a_search(chosen):
            admit_analysis(self.request, Priority.HINT)
        answer = question.mark(chosen)
        change = record_answer(self.request, question, answer.is_right)
        self.place = Place(self.place.theme, question.id, answer, change)
        self._store()

    def _play_out(self, answer: MarkedAnswer) -> None:
        if self.game is None:
            advice = Advice(answer.reason.best or answer.chosen, coach.dump_reason(answer.reason))
            self.keep(actions.play_out(self.position), advice=advice)
        self._leave_link()

    def _move_on(self, move: Move) -> None:
        """A repeat finds the next puzzle already on the table, and leaves it there."""
        if self.place.answer:
            if move.revision not in (self.revision, self._revision(True)):
                raise RequestError(RequestProblem.STALE)
            self._ask(Place(self.place.theme))
            self._store()
        self._leave_link()

    def _store(self) -> None:
        save_place(self.request, self.place)
        self.request.session.pop(self.kind.value, None)
        self.state, self.trouble = SoloState(), None

    def _leave_link(self) -> None:
        if self.is_linked:
            self.address, self.is_linked = reverse(self.kind), False
