"""Every search asks leave first, so a server can ration them without knowing who may search."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Gate = Callable[[], AbstractContextManager[object]]

_gate: ContextVar[Gate] = ContextVar("gate", default=nullcontext)


def searching() -> AbstractContextManager[object]:
    """Wrap work that plays many deals out. It may wait, or raise what the gate raises."""
    return _gate.get()()


@contextmanager
def searches_pass(gate: Gate) -> Iterator[None]:
    token = _gate.set(gate)
    try:
        yield
    finally:
        _gate.reset(token)
