"""Decides which search runs next in this worker. One runs at a time, as the GIL would have it.

A request first takes a slot, which may be refused, and keeps it until it is answered. Each of its
searches then waits for a turn, which is never refused, so no finished work is thrown away.
"""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

QUEUE_SECONDS = 5  # A page retries within 4 s, so one that is silent for longer has left.


class Priority(IntEnum):
    """What a search is for, the most urgent first."""

    TAP = 0
    HINT = 1
    REVIEW = 2


# A double tap sends two requests, and must not be refused for it.
SLOTS_PER_PLAYER = {Priority.TAP: 2, Priority.HINT: 2, Priority.REVIEW: 1}


@dataclass(eq=False)
class Job:
    """The searches of one request."""

    player: str
    priority: Priority = Priority.TAP
    slot: Priority | None = None  # Whose slot it holds. Its priority may be lowered afterwards.
    ahead: int = 0  # The players before this one in the queue, when it asked for a slot.
    last_turn: int = 0


class SearchScheduler:
    def __init__(
        self,
        slots: Mapping[Priority, int],
        starvation_seconds: float,
        before_waiting: Callable[[], None],
    ) -> None:
        """A priority that has had no turn for `starvation_seconds` gets the next one."""
        self._slots = slots
        self._starvation_seconds = starvation_seconds
        self._before_waiting = before_waiting
        self._changed = threading.Condition()
        self._turns = count(1)
        self._finished: Counter[Priority] = Counter()
        self._starved: set[Priority] = set()
        # The players who were refused a slot, in order of arrival, and when each last asked.
        # Without this, of 30 who keep asking for reviews, the same three can get every slot.
        self._queues: dict[Priority, dict[str, float]] = {priority: {} for priority in Priority}
        self._admitted: list[Job] = []
        self.waiting: list[Job] = []
        self.searching: Job | None = None

    def enter(self, job: Job, now: float) -> bool:
        """Take a slot. If none is free, return False and keep the player's place for a retry."""
        if job.slot is not None:
            return True
        priority, player = job.priority, job.player
        with self._changed:
            holders = [other.player for other in self._admitted if other.slot is priority]
            if holders.count(player) >= SLOTS_PER_PLAYER[priority]:
                return False
            queue = self._queues[priority] = {
                other: asked
                for other, asked in (self._queues[priority] | {player: now}).items()
                if now - asked < QUEUE_SECONDS
            }
            job.ahead = list(queue).index(player)
            # At most half are reserved for those ahead, or the worker would idle until they retry.
            reserved = min(job.ahead, (self._slots[priority] + 1) // 2)
            if len(holders) + reserved >= self._slots[priority]:
                return False
            del queue[player]
            job.slot = priority
            self._admitted.append(job)
            return True

    def leave(self, job: Job) -> None:
        if job.slot is not None:
            with self._changed:
                self._admitted.remove(job)
                self._changed.notify_all()

    @contextmanager
    def turn(self, job: Job) -> Iterator[None]:
        """Wait until this job, which has entered, may search."""
        if self.searching is job:  # One search has called another.
            yield
            return
        try:
            self._wait_for_turn(job)
            yield
        finally:
            with self._changed:
                if self.searching is job:
                    self.searching = None
                    self._finished[job.priority] += 1
                    self._starved.discard(job.priority)
                else:
                    self.waiting.remove(job)
                self._changed.notify_all()

    def _wait_for_turn(self, job: Job) -> None:
        with self._changed:
            self.waiting.append(job)
            if self._next() is not job:
                self._changed.notify_all()  # Its priority may have been lowered.
                self._before_waiting()
            finished = self._finished[job.priority]
            while not self._changed.wait_for(lambda: self._next() is job, self._starvation_seconds):
                # Waiting behind the same priority is not starvation.
                if finished == self._finished[job.priority]:
                    self._starved.add(job.priority)
                    self._changed.notify_all()
                finished = self._finished[job.priority]
            self.waiting.remove(job)
            job.last_turn, self.searching = next(self._turns), job

    def _next(self) -> Job | None:
        if self.searching:
            return None
        starved = self._starved & {job.priority for job in self.waiting}
        # Jobs that are between two searches count too, so a review cannot interrupt a tap.
        urgent = min(starved or (job.priority for job in self._admitted))
        candidates = (job for job in self.waiting if job.priority is urgent)
        return min(candidates, key=self._last_turn_of_player, default=None)

    def _last_turn_of_player(self, job: Job) -> int:
        return max(other.last_turn for other in self._admitted if other.player == job.player)
