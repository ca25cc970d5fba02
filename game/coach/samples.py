"""How a move fared on each of the deals that it was tried on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.coach.measure import POINTS_A_MATCH
from game.engine import Cards

Array = NDArray[Any]

NOBODY = -1
# Standard errors that a gap must exceed. Above the usual 2, as it is tested more than once.
CERTAINTY = 2.3
LEAST_GAP = 0.15  # points, below which a gap is not worth a reason however sure it is
LEAST_GAIN = 0.01  # the same, in the chance of winning the match


class Samples:
    """Every array is by deal. Moves of one simulation met the same deals, as far as both go."""

    loss: Array  # what the coach goes by, in classic points: less is better
    points: Array  # as `counted_points` counts them
    chance: Array  # of winning the match, or 0 while the deal is judged alone
    scores: Array  # by seat. Partners both have their side's.
    shooter: Array  # the seat that shot the moon, or NOBODY
    tricks: Array  # by trick, from the one under way, and seat: the card played
    takers: Array  # by trick: the seat that won it

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self._columns: dict[str, Array] = {}

    def __len__(self) -> int:
        return len(self.loss) if self._columns else 0

    def add(self, columns: dict[str, Array]) -> None:
        earlier = self._columns
        self._columns = {
            name: np.concatenate([earlier[name], column]) if earlier else column
            for name, column in columns.items()
        }
        vars(self).update(self._columns)

    def played_as(self, cards: Cards) -> "Samples":
        """The same samples for an equal card, which changes places with this one in every deal."""
        samples, tricks = Samples(cards), self.tricks.copy()
        for old, new in zip(self.cards - cards, cards - self.cards, strict=True):
            tricks[self.tricks == old], tricks[self.tricks == new] = new, old
        samples.add(self._columns | {"tricks": tricks})
        return samples

    def gap(self, other: "Samples") -> tuple[float, float]:
        """Mean loss above the other move on the deals that both met, and its standard error."""
        shared = min(len(self), len(other))
        return mean_and_error(self.loss[:shared] - other.loss[:shared])

    def is_level_with(self, other: "Samples") -> bool:
        return bool((self.loss == other.loss).all() and (self.points == other.points).all())

    def is_clearly_behind(self, other: "Samples") -> bool:
        gap, error = self.gap(other)
        least = LEAST_GAIN * POINTS_A_MATCH if other.chance.any() else LEAST_GAP
        return gap > max(CERTAINTY * error, least)


def mean_and_error(samples: Array) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std(ddof=1) / np.sqrt(len(samples)))
