"""Mistakes that a review found. Each comes back as a puzzle until it has been solved twice."""

from collections.abc import Iterable
from typing import NamedTuple

from game.table.stats.moments import key_of
from game.table.timestamps import DAY, TimestampMs

MISTAKES_KEPT = 40
# Before each solving. The second is longer, so that it tests more than yesterday's memory.
WAITS = (DAY, 3 * DAY)


class Mistake(NamedTuple):
    link: str
    play_count: int  # of the decision
    theme: str
    found: TimestampMs
    met: TimestampMs  # when it was found, or last tried
    solved: int = 0

    @property
    def key(self) -> str:
        return key_of(f"{self.link} {self.play_count}")

    @property
    def is_mastered(self) -> bool:
        return self.solved >= len(WAITS)

    @property
    def returns(self) -> TimestampMs | None:
        return None if self.is_mastered else self.met + WAITS[self.solved]

    def is_due(self, now: TimestampMs) -> bool:
        return self.returns is not None and self.returns <= now


def joined_mistakes(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Each as it was last met. A mastered one stays while there is room, lest a copy revive it."""
    ranked = sorted(mistakes, key=lambda each: (each.met, each.solved, each))
    distinct = {(each.link, each.play_count): each for each in ranked}.values()
    kept = sorted(distinct, key=lambda each: (not each.is_mastered, each.found, each))
    return tuple(sorted(kept[-MISTAKES_KEPT:], key=lambda each: (each.found, each)))
