"""Many players at once, each on a thread and a connection of its own."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from game.lab.serving.benchmark.bench import (
    Figure,
    ms,
    percentile,
    scaled,
    server_with_floor,
    tap_floor,
)
from game.lab.serving.browser import Browser
from game.lab.serving.player import BrokenPromiseError, Player, TurnedAwayError
from game.lab.serving.reviewer import finished_deal, read_review
from game.lab.serving.server import Server

SECONDS = 60
TAP_EVERY = 3
REVIEW_EVERY = 10
FLOOR_PROBES = 20  # more players, who tap the floor under the same load
TAPS_IN_A_DEAL = 15

Action = Callable[[], object]


@dataclass
class Group:
    """People who each act on a timetable."""

    actions: list[Action]
    every: float
    seconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def keep_time(self, action: Action, first: float, end: float) -> None:
        due = first
        while due < end:
            time.sleep(max(0, due - time.perf_counter()))
            try:
                action()
            except (ConnectionError, BrokenPromiseError, TurnedAwayError) as error:
                self.failures.append(repr(error)[:80])
            # From when it was due, so that one slow answer cannot hide the wait behind it.
            self.seconds.append(time.perf_counter() - due)
            due += self.every

    @property
    def p95(self) -> float:
        return percentile(self.seconds, 95)

    def __str__(self) -> str:
        failures = dict(Counter(self.failures)) or "no errors"
        middle = ms(percentile(self.seconds, 50))
        return f"p95 {ms(self.p95)}, median {middle}, of {len(self.seconds):,}; {failures}"


def crowd(scale: float) -> Iterator[Figure]:
    with server_with_floor() as server:
        players, floor = _tappers(server, scaled(500, scale), "hard"), _probes(server, scale)
        _run([players, floor], scale)
    yield judged(f"{len(players.actions)} players at hard", players, floor, limit=0.1)


def mixed(scale: float) -> Iterator[Figure]:
    with server_with_floor() as server:
        count = scaled(SECONDS / REVIEW_EVERY, scale)
        # One reader for each review, so that a slow review does not put off the next.
        readers = [finished_deal(server, seed) for seed in range(count)]
        reviews = Group([partial(read_review, reader) for reader in readers], count * REVIEW_EVERY)
        players, floor = _tappers(server, scaled(300, scale), "hard"), _probes(server, scale)
        experts = _tappers(server, scaled(10, scale), "expert")
        _run([players, floor, experts, reviews], scale)
    measure = f"{len(players.actions)} at hard, beside experts and reviews"
    yield judged(measure, players, floor, limit=0.2)
    yield Figure(f"The {len(experts.actions)} at expert", str(experts), "")
    yield Figure(f"A whole review, begun every {REVIEW_EVERY} s", str(reviews), "")


def judged(measure: str, players: Group, floor: Group, limit: float) -> Figure:
    met = players.p95 <= limit and not players.failures
    return Figure(measure, str(players), f"floor p95 {ms(floor.p95)}", f"p95 ≤ {ms(limit)}", met)


def _run(groups: list[Group], scale: float) -> None:
    chance = random.Random(0)
    with ThreadPoolExecutor(sum(len(group.actions) for group in groups)) as pool:
        start = time.perf_counter() + 1  # time for every thread to start
        running = []
        for group in groups:
            end = start + max(SECONDS * scale, TAP_EVERY)
            for number, action in enumerate(group.actions):
                is_tap = group.every == TAP_EVERY
                offset = chance.uniform(0, TAP_EVERY) if is_tap else number * REVIEW_EVERY
                running.append(pool.submit(group.keep_time, action, start + offset, end))
        for one in running:
            one.result()


def _tappers(server: Server, count: int, level: str) -> Group:
    return Group([player.tap for player in _seated(server, count, level)], TAP_EVERY)


def _probes(server: Server, scale: float) -> Group:
    players = _seated(server, scaled(FLOOR_PROBES, scale), "hard")
    return Group([partial(tap_floor, player) for player in players], TAP_EVERY)


def _seated(server: Server, count: int, level: str) -> list[Player]:
    """Players spread evenly through a deal, as a real crowd would be."""

    def seat(number: int) -> Player:
        player = Player(Browser(server.url), seed=number, level=level)
        for _ in range(1 + number % TAPS_IN_A_DEAL):
            player.tap()
        player.browser.close()
        return player

    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(seat, range(count)))
