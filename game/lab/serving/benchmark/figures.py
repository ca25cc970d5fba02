"""The rows of the benchmark's report, and how their numbers are written."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

HEADING = "| Measure | Result | Beside | Target |\n|---|---|---|---|"


class Figure(NamedTuple):
    measure: str
    result: str
    beside: str = ""
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = self.target and f"{self.target}: {'met' if self.met else 'MISSED'}"
        return f"| {self.measure} | {self.result} | {self.beside} | {verdict} |"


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
