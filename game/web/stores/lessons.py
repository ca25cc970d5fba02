"""The learner's place in a lesson. The lessons done are among the statistics."""

from typing import Literal

from django.http import HttpRequest
from msgspec import Struct, convert, to_builtins

from game.coach.lessons import LESSONS
from game.engine import card

PLACE_KEY = "lesson"


class Place(Struct, frozen=True):
    """The deal follows from these, so none is stored."""

    lesson: str = ""  # empty at the list of lessons
    scene: int = 0
    chosen: tuple[str, ...] = ()  # the learner's answer
    is_played_on: bool = False  # after a wrong pass
    revision: int = 0
    last_action: str = ""
    version: Literal[1] = 1


def load_place(request: HttpRequest) -> Place:
    """A place that cannot be found again is given up for the list, where nothing is lost."""
    try:
        place = convert(request.session.get(PLACE_KEY, {}), Place)
        if place.lesson:
            scene = dict(enumerate(LESSONS[place.lesson].exercises))[place.scene]
            if place.chosen:
                scene.after(list(map(card, place.chosen)))
    except (KeyError, ValueError):
        return Place()
    return place


def save_place(request: HttpRequest, place: Place) -> None:
    request.session[PLACE_KEY] = to_builtins(place)
