"""Runs every search of a request through this worker's scheduler."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from game.bots.scheduling import scheduled_by
from game.web.hosting import Handler
from game.web.hosting.errors import busy, coach_busy
from game.web.hosting.limits import count_analysis
from game.web.hosting.proxy import client_of
from game.web.hosting.scheduler import Job, Priority, SearchScheduler

# A tap releases the GIL at each query and socket call, and then waits this long behind a search.
# With Python's usual 5 ms, taps beside reviews took 15% longer at the 95th percentile.
SWITCH_SECONDS = 0.001

# The threads that each priority may occupy, so that reviews never get a tap refused.
SLOTS = {Priority.TAP: 8, Priority.HINT: 3, Priority.REVIEW: 3}
FREE_THREADS = 4  # For requests that do not search.
THREADS = sum(SLOTS.values()) + FREE_THREADS  # In each worker, beside those for long polls.
# However many taps there are, a review gets a turn about this often.
STARVATION_SECONDS = 1
LONGEST_RETRY_SECONDS = 3  # This must be less than the scheduler's QUEUE_SECONDS.


# A pooled database connection goes back to the pool while its thread waits.
_scheduler = SearchScheduler(SLOTS, STARVATION_SECONDS, before_waiting=close_old_connections)
_job: ContextVar[Job] = ContextVar("job")


def admit_analysis(request: HttpRequest, priority: Priority) -> None:
    """Call before a hint, or one question of a review. It may refuse with a 503 or a 429."""
    job = _job.get()
    job.priority = priority
    _enter(job)
    # Counted only once admitted, or a class behind one address would spend its limit on retries.
    count_analysis(request)


@contextmanager
def low_priority() -> Iterator[None]:
    """Run the searches in this block at a review's priority, without needing a review's slot."""
    job = _job.get()
    _enter(job)
    usual, job.priority = job.priority, Priority.REVIEW
    try:
        yield
    finally:
        job.priority = usual


def schedule_searches(get_response: Handler) -> Handler:
    """Schedule every search of a view, at a tap's priority unless the view asks for another."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Every browser that can post has a CSRF secret, even before it has a session.
        job = Job(request.META.get("CSRF_COOKIE") or client_of(request))
        token = _job.set(job)
        try:
            with scheduled_by(partial(_turn, job)):
                return get_response(request)
        finally:
            _scheduler.leave(job)
            _job.reset(token)

    return middleware


@contextmanager
def _turn(job: Job) -> Iterator[None]:
    _enter(job)
    with _scheduler.turn(job):
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)


def _enter(job: Job) -> None:
    if not _scheduler.enter(job, time.monotonic()):
        # A retry costs about as much as a tap, so those far back in the queue retry less often.
        wait = min(1 + job.ahead // SLOTS[job.priority], LONGEST_RETRY_SECONDS)
        raise busy() if job.priority is Priority.TAP else coach_busy(wait)
