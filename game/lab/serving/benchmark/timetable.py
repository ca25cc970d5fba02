"""Many people at once, each on a thread and a connection of its own, acting when they are due."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from game.lab.serving.benchmark.bench import FAILURES, errors, percentile, spread

Action = Callable[[], object]

SECONDS_TO_START_A_THREAD = 0.002


@dataclass
class Group:
    """People who each act once in `every` seconds: at random moments, or evenly spaced."""

    actions: list[Action]
    every: float
    is_even: bool = False
    seconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def keep_time(self, action: Action, first: float, end: float) -> None:
        due, is_over = first, False
        while due < end:
            # Once the run is over, what is still due counts as having waited until now.
            if not is_over:
                time.sleep(max(0, due - time.perf_counter()))
                try:
                    action()
                except FAILURES as error:
                    self.failures.append(repr(error))
            # From when it was due, so that one slow answer cannot hide the wait behind it.
            now = time.perf_counter()
            self.seconds.append(now - due)
            due, is_over = due + self.every, now > end

    @property
    def p95(self) -> float:
        return percentile(self.seconds, 95)

    def holds(self, limit: float) -> bool:
        return self.p95 <= limit and not self.failures

    def __str__(self) -> str:
        return f"{spread(self.seconds)}; {errors(self.failures)}"


def run(groups: list[Group], seconds: float) -> None:
    chance, people = random.Random(0), sum(len(group.actions) for group in groups)
    with ThreadPoolExecutor(people) as pool:
        start = time.perf_counter() + people * SECONDS_TO_START_A_THREAD
        running = []
        for group in groups:
            for number, action in enumerate(group.actions):
                share = number / len(group.actions) if group.is_even else chance.random()
                first = start + share * group.every
                running.append(pool.submit(group.keep_time, action, first, start + seconds))
        for one in running:
            one.result()
