"""Actions at set times. Each is timed from when it was due, so a slow one cannot hide a queue."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from game.lab.serving.benchmark.figures import errors, percentile, spread
from game.lab.serving.player import BrokenPromiseError, TurnedAwayError

Action = Callable[[], Awaitable[object]]


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    @property
    def p95(self) -> float:
        return percentile(self.seconds, 95)

    def are_within(self, limit: float) -> bool:
        return self.p95 <= limit and not self.failures

    def __str__(self) -> str:
        return f"{spread(self.seconds)}; {errors(self.failures)}"


async def repeat(actions: Sequence[Action], times: int, every: float) -> Timings:
    """Do each action this many times, `every` seconds apart, from a random moment of its own."""
    timings, chance, start = Timings(), random.Random(0), time.perf_counter()

    async def keep_doing(action: Action, first: float) -> None:
        for number in range(times):
            due = first + number * every
            await asyncio.sleep(due - time.perf_counter())
            try:
                await action()
            except (ConnectionError, BrokenPromiseError, TurnedAwayError) as error:
                timings.failures.append(repr(error))
            timings.seconds.append(time.perf_counter() - due)

    await asyncio.gather(*(keep_doing(each, start + chance.random() * every) for each in actions))
    return timings
