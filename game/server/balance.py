"""How many requests each worker has in hand, in memory that they all share.

Left alone, whichever worker wakes first takes nearly every connection. One would then hold all
the people at shared tables, and draw all their screens on one core.
"""

import mmap
from collections.abc import Iterable

SLOTS = 256
SLACK = 8  # a difference that is not worth a delay
NOBODY = 2**31 - 1


class Loads:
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
