"""Each worker's resident memory over a long run. Needs Linux."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from tqdm import trange

from game.lab.serving.benchmark.bench import QUICK_LEVELS, Figure, scaled, server_with_floor
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.reviewer import read_review
from game.lab.serving.server import Server

TAPS = 100_000
STAGES = 10
PLAYERS = 10
EXPERTS = 4
LIMIT_MB = 120
FLAT = 1.05


def memory(scale: float) -> Iterator[Figure]:
    each = scaled(TAPS / STAGES / PLAYERS, scale)
    sizes = []
    with server_with_floor() as server, ThreadPoolExecutor(PLAYERS) as pool:
        # The costliest work comes first, so that the figure includes what it leaves behind.
        experts = [
            WebPlayer(Browser(server.url), level="expert") for _ in range(scaled(EXPERTS, scale))
        ]
        list(pool.map(WebPlayer.finish_deal, experts))
        list(pool.map(read_review, experts))
        workers = server.workers()
        for _ in trange(STAGES, unit="stage", leave=False, disable=None):
            levels = islice(cycle(QUICK_LEVELS), PLAYERS)
            list(pool.map(lambda level: _play(server, level, each), levels))
            sizes.append(max(megabytes(worker, "VmRSS") for worker in workers))
        peak = max(megabytes(worker, "VmHWM") for worker in workers)
    stage = each * PLAYERS
    yield Figure(
        "Memory of the larger worker",
        f"{sizes[-1]:.1f} MB after {stage * STAGES:,} taps, peak {peak:.1f} MB",
        f"{sizes[0]:.1f} MB after {stage:,}",
        f"≤ {LIMIT_MB} MB, flat",
        peak <= LIMIT_MB and sizes[-1] <= sizes[0] * FLAT,
    )


def _play(server: Server, level: str, taps: int) -> None:
    player = WebPlayer(Browser(server.url), level=level)
    for _ in range(taps):
        player.tap()
    player.browser.close()


def megabytes(pid: int, measure: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    (kilobytes,) = re.findall(rf"{measure}:\s*(\d+)", status)
    return int(kilobytes) / 1024
