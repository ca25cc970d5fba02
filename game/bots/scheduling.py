"""Every search waits for the current scheduler, so a server can ration them in one place."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Scheduler = Callable[[], AbstractContextManager[object]]

_scheduler: ContextVar[Scheduler] = ContextVar("scheduler", default=nullcontext)


def search_turn() -> AbstractContextManager[object]:
    """Wrap work that plays many deals out. It may wait, or raise what the scheduler raises."""
    return _scheduler.get()()


@contextmanager
def scheduled_by(scheduler: Scheduler) -> Iterator[None]:
    token = _scheduler.set(scheduler)
    try:
        yield
    finally:
        _scheduler.reset(token)
