"""The table of lessons. Its deals are arranged, and the other seats follow a script."""

from dataclasses import replace

from django.http import HttpRequest
from msgspec import structs

from game.coach.lessons import LESSONS, Exercise, Feedback
from game.engine import IllegalMoveError, Match, Objection, card
from game.table.actions import Refusal, RefusedError
from game.table.events import NO_EVENTS, EventRange, Opening
from game.table.game import Game
from game.table.modes import Mode
from game.table.seating import SOLO
from game.web.hosting.sessions import is_unreadable
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.presenters.lessons import LessonStep, present_course, present_step
from game.web.presenters.notices import Notice
from game.web.presenters.table import Context, Screen, present_notice
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.lessons import Place, load_place, save_place
from game.web.stores.tips import record_seen, seen
from game.web.tables.table import Table, today

LEVEL = "easy"  # of the match that the lessons lead to


class LessonTable(Table):
    kind = Mode.LEARN

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.place = load_place(request)
        self.trouble = RequestProblem.UNREADABLE if is_unreadable(request) else None
        self._done: Action | None = None  # by this request

    @property
    def game(self) -> Game | None:
        if not self.place.lesson:
            return None
        answer = self._answer
        return Game(
            "", self.kind, LEVEL, "", Match(answer.deal if answer else self._scene.deal), SOLO
        )

    @property
    def revision(self) -> int:
        return self.place.revision

    def viewer_of(self, game: Game) -> Viewpoint:
        return Viewpoint.alone(game.player, game.seating, self.options)

    def act(self, move: Move) -> None:
        self._done = move.action
        # Choosing a lesson, or the list, means the same from any page, however old.
        is_a_turn = move.action not in (Action.DEAL, Action.LEAVE)
        if is_a_turn and move.is_repeat(self.place.last_action, self.revision):
            return
        place = self._after(move)
        self.place = structs.replace(place, revision=self.revision + 1, last_action=move.signature)
        self.trouble = None
        save_place(self.request, self.place)
        if self._is_finished:
            record_seen(self.request, "lesson", place.lesson)

    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        game = self.game
        if game is None:
            course = present_course(LESSONS.keys() & seen(self.request, "lesson"))
            return course | present_notice(notice) | {"mirrors_stats": True}
        event_range = self._event_range if is_answer else NO_EVENTS
        screen = Screen(
            game,
            self.viewer_of(game),
            self.address,
            self.options,
            today(),
            (),
            is_whole,
            event_range,
        )
        screen = replace(screen, chosen=self.request.GET.getlist("card"))
        step = LessonStep(
            LESSONS[self.place.lesson],
            self.place.scene,
            frozenset(map(card, self.place.chosen)),
            self._answer,
            self._has_cost_to_show,
        )
        return present_step(screen, step, notice) | {"mirrors_stats": is_whole or self._is_finished}

    def _after(self, move: Move) -> Place:
        place = self.place
        if move.action is Action.LEAVE:
            return Place()
        if move.action is Action.DEAL:
            if len(move.about) != 1 or move.about[0] not in LESSONS:
                raise RequestError(RequestProblem.JUNK)
            return Place(move.about[0])
        if not place.lesson:
            raise RefusedError(Refusal.NO_GAME)
        answer = self._answer
        match move.action:
            case Action.PLAY | Action.PASS if answer:
                raise IllegalMoveError(Objection.NOT_YOUR_TURN)
            case Action.PASS if not self._scene.deal.is_passing:
                raise IllegalMoveError(Objection.NO_PASS_DUE)
            case Action.PLAY | Action.PASS:
                self._scene.after(move.cards)
                return Place(place.lesson, place.scene, tuple(each.code for each in move.cards))
            case Action.FINISH if self._has_cost_to_show:
                return structs.replace(place, is_played_on=True)
            case Action.UNDO if answer:
                return Place(place.lesson, place.scene)
            case Action.NEXT if answer and answer.is_right:
                return Place() if self._is_finished else Place(place.lesson, place.scene + 1)
        raise RequestError(RequestProblem.JUNK)

    @property
    def _scene(self) -> Exercise:
        return LESSONS[self.place.lesson].exercises[self.place.scene]

    @property
    def _answer(self) -> Feedback | None:
        chosen = list(map(card, self.place.chosen))
        return self._scene.answer(chosen, self.place.is_played_on) if chosen else None

    @property
    def _has_cost_to_show(self) -> bool:
        answer = self._answer
        return answer is not None and answer.words == self._scene.omen

    @property
    def _is_finished(self) -> bool:
        answer, place = self._answer, self.place
        return bool(
            answer and answer.is_right and place.scene + 1 == len(LESSONS[place.lesson].exercises)
        )

    @property
    def _event_range(self) -> EventRange:
        asked = self._scene.deal
        match self._done:
            case Action.DEAL | Action.NEXT:
                return EventRange(Opening.DEAL, 4 * len(asked.tricks))
            case Action.PASS:
                return EventRange(Opening.PASS)
            case Action.PLAY | Action.FINISH:
                return EventRange(first_play=asked.play_count)
        return NO_EVENTS
