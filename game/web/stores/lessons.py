"""The learner's place in a lesson, in the session."""

from django.http import HttpRequest
from msgspec import convert, to_builtins

from game.coach.lessons.state import LessonState

KEY = "lesson"


def load_lesson(request: HttpRequest) -> LessonState:
    """A place that no longer exists gives the list of lessons."""
    try:
        state = convert(request.session.get(KEY, {}), LessonState)
        if state.lesson:
            exercise = state.exercise
            if state.chosen:
                exercise.after(state.cards)
    except (LookupError, ValueError):
        return LessonState()
    return state


def save_lesson(request: HttpRequest, state: LessonState) -> None:
    request.session[KEY] = to_builtins(state)
