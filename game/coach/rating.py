"""How well a deal was played, for what was at stake in it."""

from collections.abc import Iterable, Sequence
from math import exp
from typing import NamedTuple

from game.coach.judgement import Judgement

# Losing this share of the stakes brings accuracy down to 37 (100/e).
# A usual deal has about 25 points at stake, so there it is about 12 points.
ACCURACY_SCALE = 0.5
# With fewer points than this at stake in all, any play would look accurate.
LEAST_STAKES = 4.0
# In the level estimate, every decision with this much at stake counts the same. Otherwise one
# blunder would decide it.
FULL_STAKES = 1.0


class Rating(NamedTuple):
    accuracy: int
    # In hundredths of a full decision: those made, and the shares of their stakes that were lost.
    weight: int
    loss: int


def accuracy(judgements: Iterable[Judgement]) -> int:
    """From 0 to 100. Only the costs of errors count, so sampling noise takes nothing off."""
    judged = list(judgements)
    lost = sum(each.cost / each.scale for each in judged if each.verdict.is_error)
    return round(100 * exp(-lost / (ACCURACY_SCALE * sum(map(_stakes, judged))))) if lost else 100


def rate(judgements: Sequence[Judgement]) -> Rating | None:
    if sum(map(_stakes, judgements)) < LEAST_STAKES:
        return None
    weight = sum(min(_stakes(each) / FULL_STAKES, 1) for each in judgements)
    loss = sum(each.cost / each.scale / max(_stakes(each), FULL_STAKES) for each in judgements)
    return Rating(accuracy(judgements), round(100 * weight), round(100 * loss))


def _stakes(judgement: Judgement) -> float:
    """In classic points."""
    return max(judgement.stakes, judgement.cost) / judgement.scale
