"""Moves in a lesson. Its deals are arranged, and the other seats follow a script."""

from msgspec.structs import replace

from game.coach.lessons import LESSONS
from game.coach.lessons.state import LessonState
from game.engine import IllegalMoveError, Objection
from game.table.actions import Refusal, RefusedError
from game.table.events import NO_EVENTS, EventRange, Opening
from game.web.moves import Action, Move, RequestError, RequestProblem


def apply_move(state: LessonState, move: Move) -> LessonState:
    # Choosing a lesson, or the list, means the same from any page, however old.
    is_a_turn = move.action not in (Action.DEAL, Action.LEAVE)
    if is_a_turn and move.is_repeat(state.last_action, str(state.revision)):
        return state
    return replace(_after(state, move), revision=state.revision + 1, last_action=move.signature)


def events_after(state: LessonState, action: Action) -> EventRange:
    """What to animate, now that `action` has led to `state`."""
    if not state.lesson:
        return NO_EVENTS
    asked = state.exercise.deal
    match action:
        case Action.DEAL | Action.NEXT:
            return EventRange(Opening.DEAL, 4 * len(asked.tricks))
        case Action.PASS:
            return EventRange(Opening.PASS)
        case Action.PLAY | Action.FINISH:
            return EventRange(first_play=asked.play_count)
    return NO_EVENTS


def _after(state: LessonState, move: Move) -> LessonState:
    if move.action is Action.LEAVE:
        return LessonState()
    if move.action is Action.DEAL:
        if len(move.about) != 1 or move.about[0] not in LESSONS:
            raise RequestError(RequestProblem.JUNK)
        return LessonState(move.about[0])
    if not state.lesson:
        raise RefusedError(Refusal.NO_GAME)
    feedback = state.feedback
    match move.action:
        case Action.PLAY | Action.PASS if feedback:
            raise IllegalMoveError(Objection.NOT_YOUR_TURN)
        case Action.PASS if not state.exercise.deal.is_passing:
            raise IllegalMoveError(Objection.NO_PASS_DUE)
        case Action.PLAY | Action.PASS:
            state.exercise.after(move.cards)  # raises if the move is illegal
            return LessonState(state.lesson, state.index, tuple(each.code for each in move.cards))
        case Action.FINISH if state.has_cost_to_show:
            return replace(state, is_played_on=True)
        case Action.UNDO if feedback:
            return LessonState(state.lesson, state.index)
        case Action.NEXT if state.is_finished:
            return LessonState()
        case Action.NEXT if feedback and feedback.is_right:
            return LessonState(state.lesson, state.index + 1)
    raise RequestError(RequestProblem.JUNK)
