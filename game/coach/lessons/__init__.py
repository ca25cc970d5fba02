"""Lessons on arranged deals, and the words that a newcomer has yet to meet."""

from game.coach.lessons import basics, tactics
from game.coach.lessons.scene import LEARNER, Answer, Lesson, Scene

LESSONS = {lesson.name: lesson for lesson in (*basics.LESSONS, *tactics.LESSONS)}

__all__ = ["LEARNER", "LESSONS", "Answer", "Lesson", "Scene"]
