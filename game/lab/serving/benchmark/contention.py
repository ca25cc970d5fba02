"""A tap that needs a search, while many reviews compete for the same processors."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from game.lab.serving.benchmark.figures import Figure, scaled, spread
from game.lab.serving.benchmark.schedule import Timings
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.browser import Browser
from game.lab.serving.player import TurnedAwayError, WebPlayer
from game.lab.serving.reviewer import finished_deal, read_review

READERS = 30
TAPS = 150
# Taps go first, so without a pause the reviews would hardly run on the expert's worker.
PAUSE_SECONDS = 0.3
SLOWDOWN = 3


def contention(scale: float) -> Iterator[Figure]:
    taps, stop = scaled(TAPS, scale), Event()
    with serving() as server, ThreadPoolExecutor(READERS) as pool:
        readers = [finished_deal(server, seed) for seed in range(READERS)]
        quiet = time_taps(WebPlayer(Browser(server.url), level="expert"), taps)
        expert = WebPlayer(Browser(server.url), level="expert")
        reading = [pool.submit(_keep_reading, reader, stop) for reader in readers]
        try:
            busy = time_taps(expert, taps)
        finally:
            stop.set()
        reviews = [seconds for each in reading for seconds in each.result()]
    yield slowdown(quiet, busy)
    yield Figure(f"A whole review, {READERS} at a time", spread(reviews))


def slowdown(quiet: Timings, busy: Timings) -> Figure:
    return Figure(
        f"A tap at expert, beside {READERS} reviews",
        f"{busy.p95 / quiet.p95:.2f}×: {busy}",
        f"quiet, {quiet}",
        f"p95 ≤ {SLOWDOWN}×, none refused",
        busy.are_within(SLOWDOWN * quiet.p95),
    )


def time_taps(player: WebPlayer, count: int) -> Timings:
    timings = Timings()
    for _ in range(count):
        time.sleep(PAUSE_SECONDS)
        try:
            timings.seconds.append(player.tap().seconds)
        except TurnedAwayError as error:
            timings.seconds.append(error.reply.seconds)
            timings.failures.append(repr(error))
    return timings


def _keep_reading(reader: WebPlayer, stop: Event) -> list[float]:
    """Read one new deal's review after another, so that the load lasts."""
    seconds = [read_review(reader)]
    while not stop.is_set():
        reader.finish_deal()
        seconds.append(read_review(reader))
    return seconds
