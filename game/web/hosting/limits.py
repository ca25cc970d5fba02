"""Keep one client, or one kind of work, from crowding out everyone else's taps.

The counts are in each worker's memory. Losing them costs nothing but a fresh allowance.
"""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus
from typing import Concatenate, ParamSpec, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from game.bots.admission import searches_pass
from game.web.hosting import Handler
from game.web.hosting.proxy import client_of
from game.web.hosting.refusals import NotServedError, busy

P = ParamSpec("P")
Result = TypeVar("Result")

MINUTE = 60
HOUR = 60 * MINUTE
CLIENTS_REMEMBERED = 10_000  # about 2 MB

THREADS = 12  # in each worker
# Slow work may occupy this many of them, so the others are always free for quick taps.
SLOW_THREADS = 8
PATIENCE_SECONDS = 5


class Allowance:
    """A token bucket for each client: a period's worth at once, then a steady refill."""

    def __init__(self, period: int, sentence: str) -> None:
        self._period = period
        self._sentence = sentence
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, client: str, limit: int, now: float) -> None:
        rate = limit / self._period
        with self._lock:
            tokens, then = self._buckets.pop(client, (limit, now))
            tokens = min(limit, tokens + max(0, now - then) * rate)
            self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._buckets) > CLIENTS_REMEMBERED:
                self._buckets.popitem(last=False)
        if tokens < 1:
            wait = math.ceil((1 - tokens) / rate)
            raise NotServedError(HTTPStatus.TOO_MANY_REQUESTS, self._sentence, retry_after=wait)


class Gate:
    """Lets one thread work while a few wait. Python would not run two at once anyway."""

    def __init__(self, places: int, patience: float) -> None:
        self._places = threading.BoundedSemaphore(places)
        self._turn = threading.RLock()
        self._patience = patience

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise busy()
        try:
            if not self._turn.acquire(timeout=self._patience):
                raise busy()
            try:
                yield
            finally:
                self._turn.release()
        finally:
            self._places.release()


_new_sessions = Allowance(HOUR, "Too many new players have come from your network. Try again soon.")
_analyses = Allowance(MINUTE, "That is a lot of analysis at once. Try again in a moment.")
_gate = Gate(SLOW_THREADS, PATIENCE_SECONDS)


def admit_new_session(request: HttpRequest) -> None:
    _new_sessions.spend(client_of(request), settings.NEW_SESSIONS_PER_HOUR, time.monotonic())


@contextmanager
def slow_work() -> Iterator[None]:
    """Wrap work that takes tens of milliseconds or more. It may be refused with a 503."""
    with _gate.turn():
        yield


def gated_searches(get_response: Handler) -> Handler:
    """Whatever a view does, its searches pass the gate."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with searches_pass(slow_work):
            return get_response(request)

    return middleware


def analysis(
    work: Callable[Concatenate[HttpRequest, P], Result],
) -> Callable[Concatenate[HttpRequest, P], Result]:
    """Mark a function of a request as slow work that each client may ask for only so often."""

    @wraps(work)
    def limited(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> Result:
        _analyses.spend(client_of(request), settings.ANALYSES_PER_MINUTE, time.monotonic())
        with slow_work():
            return work(request, *args, **kwargs)

    return limited
