"""Lessons on arranged deals, and the words that a newcomer has yet to meet."""

from game.coach.lessons import basics, tactics
from game.coach.lessons.exercise import LEARNER, Exercise, Feedback, Lesson

LESSONS = {lesson.name: lesson for lesson in (*basics.LESSONS, *tactics.LESSONS)}

__all__ = ["LEARNER", "LESSONS", "Exercise", "Feedback", "Lesson"]
