"""Which level a player plays like, by the share of the stakes that their choices lose."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from game.coach.rating import Rating

FEWEST_HANDS = 5
CERTAINTY = 1.96  # standard errors: a 95% interval


class Calibration(NamedTuple):
    error_rate: float
    spread: float  # the standard error of an error rate, times the root of the weight behind it


# Measured on about 55 hands a level, as `manage.py soundness --only levels` measures them.
CALIBRATIONS = {
    "easy": Calibration(0.552, 4.44),
    "medium": Calibration(0.376, 4.11),
    "hard": Calibration(0.243, 4.16),
}
CALIBRATION_ERROR = 0.022  # the standard error that so few hands leave in a level's error rate


class LevelEstimate(NamedTuple):
    level: str  # the nearest
    possible: tuple[str, ...]  # those within the margin, which may be none
    error_rate: float
    margin: float


def error_rate_of(ratings: Sequence[Rating]) -> float:
    """The root of the share that was lost. The root varies about equally at every level."""
    return sqrt(sum(each.loss for each in ratings) / sum(each.weight for each in ratings))


def estimate_level(ratings: Sequence[Rating]) -> LevelEstimate | None:
    if len(ratings) < FEWEST_HANDS:
        return None
    error_rate = error_rate_of(ratings)
    away = {level: abs(each.error_rate - error_rate) for level, each in CALIBRATIONS.items()}
    level = min(away, key=away.__getitem__)
    error = CALIBRATIONS[level].spread / sqrt(sum(each.weight for each in ratings))
    margin = CERTAINTY * hypot(error, CALIBRATION_ERROR)
    return LevelEstimate(
        level, tuple(each for each in CALIBRATIONS if away[each] <= margin), error_rate, margin
    )
