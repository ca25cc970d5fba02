"""Hold a request until a table changes. One thread a process reads for all who are waiting."""

import logging
import socket
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db import Error, connection

from game.web.hosting.database import release_connection
from game.web.hosting.database_failures import failure_of, recover_from
from game.web.hosting.thread_slots import slot_released

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.04
CHECK_SECONDS = 2  # how soon a client that has hung up gives up its place
# In each worker, beside those that work. Each costs about 90 KB of the worker's 120 MB.
WAITING_THREADS = 280


@dataclass(eq=False)
class _Waiter:
    key: str
    revision: int
    woken: threading.Event = field(default_factory=threading.Event)


class LongPollWatcher:
    def __init__(
        self, read_revisions: Callable[[list[str]], dict[str, int]], max_waiters: int = 0
    ) -> None:
        self.max_waiters = max_waiters  # how many threads the server can spare for waiting
        self._read_revisions = read_revisions
        self._lock = threading.Lock()
        self._waiters: set[_Waiter] = set()
        self._is_watching = False

    @property
    def waiting(self) -> int:
        return len(self._waiters)

    def wait(
        self,
        key: str,
        revision: int,
        seconds: float,
        share: float = 1,
        has_gone: Callable[[], bool] = lambda: False,
    ) -> bool:
        """Until the table is at another revision, or the time is up.

        False if this share of the room is taken, the client goes or the server is stopping.
        """
        waiter, end = _Waiter(key, revision), time.monotonic() + seconds
        with self._lock:
            if self.waiting >= self.max_waiters * share:
                return False
            if not self._is_watching:
                threading.Thread(target=self._watch, name="watcher", daemon=True).start()
                self._is_watching = True
            self._waiters.add(waiter)
        try:
            with slot_released():
                while (left := end - time.monotonic()) > 0:
                    if waiter.woken.wait(min(left, CHECK_SECONDS)):
                        break
                    if has_gone():
                        return False
        finally:
            with self._lock:
                self._waiters.remove(waiter)
        return self.max_waiters > 0

    def announce(self, key: str, revision: int) -> None:
        for waiter in self._present():
            if waiter.key == key and waiter.revision < revision:
                waiter.woken.set()

    def close(self) -> None:
        """Let everyone go, and hold nobody else."""
        self.max_waiters = 0
        for waiter in self._present():
            waiter.woken.set()

    def _present(self) -> list[_Waiter]:
        with self._lock:
            return list(self._waiters)

    def _watch(self) -> None:
        # Whoever comes during a reading may know a later revision, and is left to the next.
        while waiters := self._after_a_pause():
            try:
                revisions = self._read_revisions(list({waiter.key for waiter in waiters}))
            except Error as error:
                logger.warning("Shared tables cannot be watched just now: %s", error)
                recover_from(failure_of(error))
                release_connection()
                revisions = {}  # each request then finds out for itself
            for waiter in waiters:
                if revisions.get(waiter.key) != waiter.revision:
                    waiter.woken.set()
        connection.close()

    def _after_a_pause(self) -> list[_Waiter]:
        time.sleep(INTERVAL_SECONDS)
        with self._lock:
            self._is_watching = bool(self._waiters)
            return list(self._waiters)


def has_hung_up(environ: Mapping[str, Any]) -> bool:
    """WSGI has no word for it, so each server has its own."""
    if client := environ.get("gunicorn.socket"):
        try:
            return not socket.socket.recv(client, 1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return bool(environ.get("waitress.client_disconnected", bool)())
