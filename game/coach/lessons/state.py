"""Where a learner is in the lessons. It is stored as it stands: see docs/formats.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.coach.lessons import LESSONS, Exercise, Feedback
from game.engine import Card, Deal, card


class LessonState(Struct, frozen=True):
    """The deal follows from these fields, so none is stored."""

    lesson: str = ""  # empty at the list of lessons
    index: Annotated[int, Meta(ge=0)] = field(default=0, name="scene")  # of the exercise
    chosen: tuple[str, ...] = ()  # the learner's answer
    is_played_on: bool = False  # after a wrong pass
    revision: int = 0
    last_action: str = ""
    version: Literal[1] = 1

    @property
    def exercise(self) -> Exercise:
        return LESSONS[self.lesson].exercises[self.index]

    @property
    def cards(self) -> list[Card]:
        return [card(code) for code in self.chosen]

    @property
    def feedback(self) -> Feedback | None:
        return self.exercise.answer(self.cards, self.is_played_on) if self.chosen else None

    @property
    def deal(self) -> Deal:
        return (self.feedback or self.exercise).deal

    @property
    def has_cost_to_show(self) -> bool:
        """Whether playing on would show what a wrong pass leads to."""
        feedback = self.feedback
        return feedback is not None and feedback.words == self.exercise.pass_warning

    @property
    def is_last_exercise(self) -> bool:
        return self.index + 1 == len(LESSONS[self.lesson].exercises)

    @property
    def is_finished(self) -> bool:
        feedback = self.feedback
        return feedback is not None and feedback.is_right and self.is_last_exercise
