"""Keep one client, or one kind of work, from crowding out everyone else's taps.

The counts are in each worker's memory. Losing them costs nothing but a fresh allowance.
"""

import math
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from http import HTTPStatus

from django.conf import settings
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from game.bots.admission import searches_pass
from game.web.hosting import Handler
from game.web.hosting.gate import Gate, Visit, Work
from game.web.hosting.proxy import client_of
from game.web.hosting.refusals import NotServedError, busy, coach_busy
from game.words import gettext, gettext_noop

MINUTE = 60
HOUR = 60 * MINUTE
CLIENTS_REMEMBERED = 10_000  # about 2 MB

# A tap gives up the interpreter at each query and socket call, and must then wait this long
# behind a search. Python's usual 5 ms is cheaper while there is none.
SWITCH_SECONDS = 0.001

# The threads that each kind of work may occupy, so that no kind can use up another's.
PLACES = {Work.TAP: 8, Work.HINT: 3, Work.REVIEW: 3}
FREE_THREADS = 4  # for requests that do not search
THREADS = sum(PLACES.values()) + FREE_THREADS  # in each worker
# Among ceaseless taps, reviews still get a round of a judgement about this often.
PATIENCE_SECONDS = 1
LONGEST_RETRY_SECONDS = 3  # well within the time for which the line keeps a player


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
            raise NotServedError(HTTPStatus.TOO_MANY_REQUESTS, gettext(self._sentence), wait)


_new_sessions = Allowance(
    HOUR, gettext_noop("Too many new players have come from your network. Try again soon.")
)
_analyses = Allowance(
    MINUTE, gettext_noop("That is a lot of analysis at once. Try again in a moment.")
)
_new_tables = Allowance(
    HOUR, gettext_noop("Too many tables have been made from your network. Try again soon.")
)
_looks = Allowance(
    MINUTE, gettext_noop("Too many people are watching from your network. Try again soon.")
)
# A pooled database connection goes back to the pool while its thread waits.
_gate = Gate(PLACES, PATIENCE_SECONDS, before_waiting=close_old_connections)
_visit: ContextVar[Visit] = ContextVar("visit")


def admit_new_session(request: HttpRequest) -> None:
    _new_sessions.spend(client_of(request), settings.NEW_SESSIONS_PER_HOUR, time.monotonic())


def admit_new_table(request: HttpRequest) -> None:
    _new_tables.spend(client_of(request), settings.NEW_TABLES_PER_HOUR, time.monotonic())


def admit_spectator(request: HttpRequest) -> None:
    _looks.spend(client_of(request), settings.LOOKS_PER_MINUTE, time.monotonic())


def admit_analysis(request: HttpRequest, work: Work) -> None:
    """Call before a hint, or one question of a review. It may refuse with a 503 or a 429."""
    visit = _visit.get()
    visit.work = work
    _enter(visit)
    # Only now, or a class that waits behind one address would spend it all on asking.
    _analyses.spend(client_of(request), settings.ANALYSES_PER_MINUTE, time.monotonic())


@contextmanager
def unhurried() -> Iterator[None]:
    """Searches in here take turns with the reviews, from the place that the request is due."""
    visit = _visit.get()
    _enter(visit)
    usual, visit.work = visit.work, Work.REVIEW
    try:
        yield
    finally:
        visit.work = usual


def gated_searches(get_response: Handler) -> Handler:
    """Whatever a view does, its searches pass the gate: as a tap's, unless it says otherwise."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Every browser that can post has a CSRF secret, even before it has a session.
        visit = Visit(request.META.get("CSRF_COOKIE") or client_of(request))
        token = _visit.set(visit)
        try:
            with searches_pass(partial(_turn, visit)):
                return get_response(request)
        finally:
            _gate.leave(visit)
            _visit.reset(token)

    return middleware


@contextmanager
def _turn(visit: Visit) -> Iterator[None]:
    _enter(visit)
    with _gate.turn(visit):
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)


def _enter(visit: Visit) -> None:
    if not _gate.enter(visit, time.monotonic()):
        # Asking costs about as much as a tap, so those far back in the line ask less often.
        wait = min(1 + visit.ahead // PLACES[visit.work], LONGEST_RETRY_SECONDS)
        raise busy() if visit.work is Work.TAP else coach_busy(wait)
