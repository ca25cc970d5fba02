"""Which level a player plays like, by how much of their stakes they let slip."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from game.coach.rating import Rating

FEWEST_HANDS = 5
CERTAINTY = 1.96  # standard errors: a 95% interval


class Mark(NamedTuple):
    laxity: float
    spread: float  # the standard error of a laxity, times the root of the weight behind it


# Measured on about 55 hands a level, as `manage.py soundness --only levels` measures them.
MARKS = {"easy": Mark(0.552, 4.44), "medium": Mark(0.376, 4.11), "hard": Mark(0.243, 4.16)}
MARK_ERROR = 0.022  # the standard error that so few hands leave in a mark


class Likeness(NamedTuple):
    level: str  # the nearest
    possible: tuple[str, ...]  # those within the margin, which may be none
    laxity: float
    margin: float


def laxity_of(ratings: Sequence[Rating]) -> float:
    """The root of the share that slipped, as that varies about equally at every level."""
    return sqrt(sum(each.slips for each in ratings) / sum(each.weight for each in ratings))


def likeness(ratings: Sequence[Rating]) -> Likeness | None:
    if len(ratings) < FEWEST_HANDS:
        return None
    laxity = laxity_of(ratings)
    away = {level: abs(mark.laxity - laxity) for level, mark in MARKS.items()}
    level = min(away, key=away.__getitem__)
    error = MARKS[level].spread / sqrt(sum(each.weight for each in ratings))
    margin = CERTAINTY * hypot(error, MARK_ERROR)
    return Likeness(level, tuple(each for each in MARKS if away[each] <= margin), laxity, margin)
