"""From running `serve` to the first page."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.lab.serving.benchmark.bench import Figure, scaled
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import Server

RUNS = 5
LIMIT_SECONDS = 2


def start(scale: float) -> Iterator[Figure]:
    firsts, laters, floors = [], [], []
    for _ in range(scaled(RUNS, scale)):
        with TemporaryDirectory() as folder:
            server = Server(Path(folder))
            firsts.append(_time_to_table(server))
            laters.append(_time_to_table(server))
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import django.core.wsgi, numpy"], check=True)
        floors.append(time.perf_counter() - started)
    for measure, times in (("First start, on an empty data folder", firsts), ("Restart", laters)):
        yield Figure(
            measure,
            f"median {median(times):.2f} s",
            f"importing Django and NumPy, {median(floors):.2f} s",
            f"≤ {LIMIT_SECONDS} s",
            median(times) <= LIMIT_SECONDS,
        )


def _time_to_table(server: Server) -> float:
    started = time.perf_counter()
    with server:
        WebPlayer(Browser(server.url))
        return time.perf_counter() - started
