"""Whose search runs next in this worker. One runs at a time: Python would not run two anyway.

A request takes a place, which may be refused, and keeps it until it is answered. Each of its
searches then waits for a turn, which is never refused, so no finished work is thrown away.
"""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

LINE_SECONDS = 5  # pages ask again within 4, so whoever is silent for this long has left


class Work(IntEnum):
    """What a search is for, the most urgent first."""

    TAP = 0
    HINT = 1
    REVIEW = 2


# A double tap sends two requests, and must not be refused for it.
PLACES_FOR_ONE_PLAYER = {Work.TAP: 2, Work.HINT: 2, Work.REVIEW: 1}


@dataclass(eq=False)
class Visit:
    """One request's dealings with the gate."""

    player: str
    work: Work = Work.TAP
    place: Work | None = None
    ahead: int = 0  # players before this one in the line, when it asked for a place
    last_turn: int = 0


class Gate:
    def __init__(
        self, places: Mapping[Work, int], patience: float, before_waiting: Callable[[], None]
    ) -> None:
        """A kind of work that is kept out for `patience` seconds gets a turn, so none starves."""
        self._places = places
        self._patience = patience
        self._before_waiting = before_waiting
        self._changed = threading.Condition()
        self._turns = count(1)
        self._finished: Counter[Work] = Counter()
        self._starved: set[Work] = set()
        # Those who were refused a place, in order of coming, and when each last asked.
        self._lines: dict[Work, dict[str, float]] = {work: {} for work in Work}
        self._inside: list[Visit] = []
        self.waiting: list[Visit] = []
        self.searching: Visit | None = None

    def enter(self, visit: Visit, now: float) -> bool:
        """Take a place, or else join the line, where waiting costs no thread."""
        if visit.place is not None:
            return True
        work, player = visit.work, visit.player
        with self._changed:
            holders = [other.player for other in self._inside if other.place is work]
            if holders.count(player) >= PLACES_FOR_ONE_PLAYER[work]:
                return False
            line = self._lines[work] = {
                other: asked
                for other, asked in (self._lines[work] | {player: now}).items()
                if now - asked < LINE_SECONDS
            }
            visit.ahead = list(line).index(player)
            # Only half are kept for those ahead, or the worker would idle until they came back.
            kept = min(visit.ahead, (self._places[work] + 1) // 2)
            if len(holders) + kept >= self._places[work]:
                return False
            del line[player]
            visit.place = work
            self._inside.append(visit)
            return True

    def leave(self, visit: Visit) -> None:
        if visit.place is not None:
            with self._changed:
                self._inside.remove(visit)
                self._changed.notify_all()

    @contextmanager
    def turn(self, visit: Visit) -> Iterator[None]:
        """Wait until this visit, which has entered, may search."""
        if self.searching is visit:  # a search within a search
            yield
            return
        try:
            self._wait_for_turn(visit)
            yield
        finally:
            with self._changed:
                if self.searching is visit:
                    self.searching = None
                    self._finished[visit.work] += 1
                    self._starved.discard(visit.work)
                else:
                    self.waiting.remove(visit)
                self._changed.notify_all()

    def _wait_for_turn(self, visit: Visit) -> None:
        with self._changed:
            self.waiting.append(visit)
            if self._next() is not visit:
                self._changed.notify_all()  # its work may be less urgent than it was
                self._before_waiting()
            finished = self._finished[visit.work]
            while not self._changed.wait_for(lambda: self._next() is visit, self._patience):
                # Waiting behind its own kind does not count, or on a slow machine all would.
                if finished == self._finished[visit.work]:
                    self._starved.add(visit.work)
                    self._changed.notify_all()
                finished = self._finished[visit.work]
            self.waiting.remove(visit)
            visit.last_turn, self.searching = next(self._turns), visit

    def _next(self) -> Visit | None:
        if self.searching:
            return None
        starved = self._starved & {visit.work for visit in self.waiting}
        # Of all who are inside, so that a review cannot slip in between a tap's searches.
        urgent = min(starved or (visit.work for visit in self._inside))
        rivals = (visit for visit in self.waiting if visit.work is urgent)
        return min(rivals, key=self._last_turn_of_player, default=None)

    def _last_turn_of_player(self, visit: Visit) -> int:
        return max(other.last_turn for other in self._inside if other.player == visit.player)
