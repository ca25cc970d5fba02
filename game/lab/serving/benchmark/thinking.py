"""The requests that search: an expert's tap, a hint and a review. One at a time, so on one core."""

from collections.abc import Iterator, Sequence

from game.lab.serving.benchmark.bench import (
    Figure,
    ms,
    percentile,
    scaled,
    server_with_floor,
    spread,
    tap_floor,
)
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.reviewer import finished_deal, read_review

TAPS = 300
HINTS = 300
REVIEWS = 40
EXPERT_SECONDS = 0.3
HINT_SECONDS = 0.3
REVIEW_SECONDS = 3


def expert(scale: float) -> Iterator[Figure]:
    with server_with_floor() as server:
        player = WebPlayer(Browser(server.url), level="expert")
        pairs = [(player.tap().seconds, tap_floor(player)) for _ in range(scaled(TAPS, scale))]
    taps, floors = zip(*pairs, strict=True)
    yield _figure("A tap at expert, passes included", taps, floors, EXPERT_SECONDS)


def hints(scale: float) -> Iterator[Figure]:
    times: list[float] = []
    floors = []
    with server_with_floor() as server:
        player = WebPlayer(Browser(server.url), level="hard")
        while len(times) < scaled(HINTS, scale):
            player.tap_until("pass", "play")
            if len(player.table.legal) > 1:  # a forced card needs no thought
                times.append(ask_hint(player))
                floors.append(tap_floor(player))
    yield _figure("A hint", times, floors, HINT_SECONDS)


def ask_hint(player: WebPlayer) -> float:
    return player.tap([*player.table.hidden, ("do", "hint")]).seconds


def reviews(scale: float) -> Iterator[Figure]:
    pages, wholes, floors = [], [], []
    with server_with_floor() as server:
        for seed in range(scaled(REVIEWS, scale)):
            player = finished_deal(server, seed)
            reading = read_review(player)
            pages.append(reading.page)
            wholes.append(reading.whole)
            floors.append(tap_floor(player))
    yield _figure("The review page appears", pages, floors)
    yield _figure("A review is fully judged", wholes, floors, REVIEW_SECONDS)


def _figure(
    measure: str, times: Sequence[float], floors: Sequence[float], limit: float | None = None
) -> Figure:
    p95 = percentile(times, 95)
    return Figure(
        measure,
        spread(times),
        f"floor {ms(percentile(floors, 50))}",
        f"p95 ≤ {ms(limit)}" if limit else "",
        limit is None or p95 <= limit,
    )
