"""How well a deal was played, in one figure."""

from collections.abc import Iterable, Sequence
from math import exp
from typing import NamedTuple

from game.coach.judgement import Judgement

# Points given away over a deal that bring its accuracy down to 37 (100/e).
ACCURACY_SCALE = 12.0


class Rating(NamedTuple):
    accuracy: int


def rate(judgements: Sequence[Judgement]) -> Rating | None:
    return Rating(accuracy(judgements)) if judgements else None


def accuracy(judgements: Iterable[Judgement]) -> int:
    """From 0 to 100. Only the costs of errors count, so sampling noise takes nothing off."""
    lost = sum(each.cost for each in judgements if each.verdict.is_error)
    return round(100 * exp(-lost / ACCURACY_SCALE))
