"""Thirty reviews at once: that play goes on beside them, and that every one arrives."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

from game.lab.serving.benchmark.bench import (
    FAILURES,
    Figure,
    errors,
    percentile,
    scaled,
    server_with_floor,
    spread,
)
from game.lab.serving.browser import Browser
from game.lab.serving.player import TRY_AGAIN, TurnedAwayError, WebPlayer
from game.lab.serving.reviewer import Reading, finished_deal, read_review, review_replies

READERS = 30
TAPS = 150
# Taps go first, so without a pause the reviews would hardly run on the expert's worker.
PAUSE_SECONDS = 0.3
SLOWDOWN = 3


def beside_reviews(scale: float) -> Iterator[Figure]:
    count, taps, stop = scaled(READERS, scale), scaled(TAPS, scale), Event()
    with server_with_floor() as server, ThreadPoolExecutor(count) as pool:
        readers = [finished_deal(server, seed) for seed in range(count)]
        quiet, _ = time_taps(WebPlayer(Browser(server.url), level="expert"), taps)
        expert = WebPlayer(Browser(server.url), level="expert")
        reading = [pool.submit(_keep_reading, reader, stop) for reader in readers]
        try:
            crowded, refusals = time_taps(expert, taps)
        finally:
            stop.set()
        told = sum((each.result() for each in reading), Counter[str]())
    yield slowdown(count, told, quiet, crowded, refusals)


def slowdown(
    readers: int, told: Counter[str], quiet: list[float], crowded: list[float], refusals: list[str]
) -> Figure:
    ratio = percentile(crowded, 95) / percentile(quiet, 95)
    requests = ", ".join(f"{told[fate]:,} {fate}" for fate in ("answered", "queued", "lost"))
    return Figure(
        f"A tap at expert, beside {readers} reviews",
        f"{ratio:.2f}×: {spread(crowded)}; {errors(refusals)}",
        f"quiet, {spread(quiet)}; review requests: {requests}",
        f"p95 ≤ {SLOWDOWN}×, none refused",
        ratio <= SLOWDOWN and not refusals,
    )


def together(scale: float) -> Iterator[Figure]:
    count, readings, failures = scaled(READERS, scale), [], []
    with server_with_floor(limited=True) as server, ThreadPoolExecutor(count) as pool:
        readers = [finished_deal(server, seed) for seed in range(count + 1)]
        alone = read_review(readers.pop())
        for reading in [pool.submit(read_review, reader) for reader in readers]:
            try:
                readings.append(reading.result())
            except FAILURES as error:
                failures.append(repr(error))
    yield arrivals(alone, readings, failures)


def arrivals(alone: Reading, readings: list[Reading], failures: list[str]) -> Figure:
    result = f"{len(readings)} got it; {errors(failures)}"
    if wholes := [each.whole for each in readings]:
        stalled = max(each.longest_wait for each in readings)
        result += f"; median {median(wholes):.1f} s, the last {max(wholes):.1f} s"
        result += f"; at most {stalled:.1f} s without progress"
    measure = f"{len(readings) + len(failures)} behind one address open a review together"
    return Figure(measure, result, f"one alone, {alone.whole:.1f} s", "all get it", not failures)


def time_taps(player: WebPlayer, count: int) -> tuple[list[float], list[str]]:
    seconds, refusals = [], []
    for _ in range(count):
        time.sleep(PAUSE_SECONDS)
        try:
            seconds.append(player.tap().seconds)
        except TurnedAwayError as error:
            seconds.append(error.reply.seconds)
            refusals.append(repr(error))
    return seconds, refusals


def _keep_reading(reader: WebPlayer, stop: Event) -> Counter[str]:
    """One new hand's review after another, so that the load lasts. Counts what it was told."""
    told: Counter[str] = Counter()
    while not stop.is_set():
        try:
            for reply in review_replies(reader):
                told["queued" if reply.status in TRY_AGAIN else "answered"] += 1
                if stop.is_set():
                    return told
        except ConnectionError:  # the page would ask again
            told["lost"] += 1
        else:
            reader.finish_deal()
    return told
