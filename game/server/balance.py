"""Spread the work: the requests over the workers, and the workers over the cores.

Left alone, whichever worker wakes first takes nearly every connection. One would then hold all
the people at shared tables, and draw all their screens on one core.
"""

import mmap
import os
from collections.abc import Iterable

SLOTS = 256
SLACK = 8  # a difference that is not worth a delay
NOBODY = 2**31 - 1


class Loads:
    """How many requests each worker has in hand, in memory that they all share."""

    def __init__(self) -> None:
        """Make it before the workers fork."""
        self._counts = memoryview(mmap.mmap(-1, 4 * SLOTS)).cast("i")
        for slot in range(SLOTS):
            self.vacate(slot)

    def free_slot(self, taken: Iterable[int]) -> int:
        return min(set(range(SLOTS)).difference(taken), default=0)

    def note(self, slot: int, requests: int) -> None:
        self._counts[slot] = requests

    def vacate(self, slot: int) -> None:
        self._counts[slot] = NOBODY

    def is_above_its_share(self, slot: int) -> bool:
        own = self._counts[slot]
        return own > SLACK and own > min(self._counts) + SLACK


def keep_to_one_core(slot: int, workers: int) -> None:
    """If each worker can have its own. Call before any thread starts.

    Its threads take turns anyway, and each turn taken on another core finds the caches cold.
    """
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    if len(cores) == workers:
        os.sched_setaffinity(0, {cores[slot % workers]})
