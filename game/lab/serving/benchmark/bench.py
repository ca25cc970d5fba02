"""What every part of the benchmark needs."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.lab.serving.player import BrokenPromiseError, TurnedAwayError, WebPlayer, answered
from game.lab.serving.server import TOP, Server

PROGRAM = "game.lab.serving.benchmark.manage"
QUICK_LEVELS = ("easy", "medium", "hard")  # those that do not search
# Every simulated player comes from one address.
UNLIMITED = {"HEARTS_NEW_SESSIONS_PER_HOUR": "1000000", "HEARTS_ANALYSES_PER_MINUTE": "1000000"}
FAILURES = (ConnectionError, BrokenPromiseError, TurnedAwayError)


class Figure(NamedTuple):
    measure: str
    result: str
    beside: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = self.target and f"{self.target}: {'met' if self.met else 'MISSED'}"
        return f"| {self.measure} | {self.result} | {self.beside} | {verdict} |"


HEADING = "| Measure | Result | Beside | Target |\n|---|---|---|---|"


@contextmanager
def server_with_floor(*, limited: bool = False) -> Iterator[Server]:
    """`limited` keeps the allowances that a host gets by default."""
    program = (sys.executable, "-m", PROGRAM)
    env = {"PYTHONPATH": str(TOP)} | ({} if limited else UNLIMITED)
    with TemporaryDirectory() as folder, Server(Path(folder), env=env, program=program) as server:
        yield server


def tap_floor(player: WebPlayer) -> float:
    reply = player.browser.post("/floor", player.table.hidden, player.headers)
    return answered(reply).seconds


def scaled(count: float, scale: float) -> int:
    return max(1, round(count * scale))


def percentile(seconds: Sequence[float], rank: int) -> float:
    return sorted(seconds)[len(seconds) * rank // 100]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def spread(seconds: Sequence[float]) -> str:
    p95, middle = ms(percentile(seconds, 95)), ms(percentile(seconds, 50))
    return f"p95 {p95}, median {middle}, of {len(seconds):,}"


def errors(failures: Sequence[str]) -> str:
    kinds = Counter(failure[:80] for failure in failures).most_common(3)
    return ", ".join(f"{times} × {kind}" for kind, times in kinds) or "no errors"
