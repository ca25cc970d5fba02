"""Hold a request until a table changes. One thread a process reads for all who are waiting."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import Error

from game.web.hosting.database import release_connection, replace_cut_connections

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.04
WAITING_THREADS = 250  # in each worker, beside those that work
FOR_ONLOOKERS = WAITING_THREADS // 2  # the most that may be taken when an onlooker comes


@dataclass(eq=False)
class _Waiter:
    revision: int
    woken: threading.Event = field(default_factory=threading.Event)


class Lookout:
    def __init__(self, read_revisions: Callable[[list[str]], dict[str, int]]) -> None:
        self._read_revisions = read_revisions
        self._lock = threading.Lock()
        self._waiters: dict[str, list[_Waiter]] = {}
        self._is_watching = False
        self.waiting = 0

    def wait(self, key: str, revision: int, seconds: float, most: int = WAITING_THREADS) -> bool:
        """Until the table is at another revision, or the time is up. False if there is no room."""
        waiter = _Waiter(revision)
        with self._lock:
            if self.waiting >= most:
                return False
            self.waiting += 1
            self._waiters.setdefault(key, []).append(waiter)
            if not self._is_watching:
                threading.Thread(target=self._watch, name="lookout", daemon=True).start()
                self._is_watching = True
        try:
            release_connection()
            waiter.woken.wait(seconds)
        finally:
            with self._lock:
                self.waiting -= 1
                self._waiters[key].remove(waiter)
                if not self._waiters[key]:
                    del self._waiters[key]
        return True

    def announce(self, key: str, revision: int | None) -> None:
        with self._lock:
            for waiter in self._waiters.get(key, ()):
                if waiter.revision != revision:
                    waiter.woken.set()

    def _watch(self) -> None:
        while keys := self._keys():
            try:
                revisions = self._read_revisions(keys)
            except Error as error:
                logger.warning("Shared tables cannot be watched just now: %s", error)
                replace_cut_connections()
                revisions = {}  # each request then finds out for itself
            for key in keys:
                self.announce(key, revisions.get(key))
            release_connection()

    def _keys(self) -> list[str]:
        time.sleep(INTERVAL_SECONDS)
        with self._lock:
            self._is_watching = bool(self._waiters)
            return list(self._waiters)
