"""Crowds: how quick a tap is among many players, and how many the server holds."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.lab.serving.benchmark.bench import Figure, ms, scaled, server_with_floor, tap_floor
from game.lab.serving.benchmark.timetable import Group, run
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.reviewer import finished_deal, read_review
from game.lab.serving.server import Server

PLAYERS = 500
RUNS = 3
SECONDS = 60
LIMIT_SECONDS = 0.1
MIXED_LIMIT_SECONDS = 0.2
TAP_EVERY = 3
REVIEW_EVERY = 10
FLOOR_PROBES = 20  # more players, who tap the floor under the same load
TAPS_IN_A_DEAL = 15
# The search for the capacity.
TRIAL_SECONDS = 21
STEP = 50
MOST_PLAYERS = 2000


class Crowd:
    """Players at hard, who keep their seats from one run to the next."""

    def __init__(self, server: Server, scale: float) -> None:
        self._server = server
        self._scale = scale
        self._players: list[WebPlayer] = []
        self._probes = _seated(server, range(scaled(FLOOR_PROBES, scale)), "hard")

    def play(self, count: int, seconds: float, *others: Group) -> tuple[Group, Group]:
        """The taps of this many players, and those of the floor."""
        self._players += _seated(self._server, range(len(self._players), count), "hard")
        players, every = self._players[:count], TAP_EVERY * self._scale
        taps = Group([player.tap for player in players], every)
        floor = Group([partial(tap_floor, probe) for probe in self._probes], every)
        run([taps, floor, *others], seconds * self._scale)
        for player in players:
            if taps.failures:  # a tap whose answer was lost may still have been played
                player.table = player.look()
            player.browser.close()
        return taps, floor


def crowd(scale: float) -> Iterator[Figure]:
    count = scaled(PLAYERS, scale)
    with server_with_floor() as server:
        players = Crowd(server, scale)
        for number in range(1, RUNS + 1):
            measure = f"{count} players at hard, run {number} of {RUNS}"
            yield judged(measure, *players.play(count, SECONDS), LIMIT_SECONDS)


def capacity(scale: float) -> Iterator[Figure]:
    trials: dict[int, Group] = {}
    with server_with_floor() as server:
        players = Crowd(server, scale)

        def holds(count: int) -> bool:
            trials[count], _ = players.play(count, TRIAL_SECONDS)
            return trials[count].holds(LIMIT_SECONDS)

        first, step, most = (scaled(count, scale) for count in (PLAYERS, STEP, MOST_PLAYERS))
        largest = largest_that(holds, first, step, most)
    yield Figure(
        f"Capacity: the most players at hard with p95 ≤ {ms(LIMIT_SECONDS)}",
        f"{largest:,} players" + (", the most that is tried" if largest == most else ""),
        "; ".join(
            f"{count:,}: p95 {ms(taps.p95)}" + (", with errors" if taps.failures else "")
            for count, taps in sorted(trials.items())
        ),
        f"≥ {first}",
        largest >= first,
    )


def largest_that(holds: Callable[[int], bool], first: int, step: int, most: int) -> int:
    """Grow by half until a crowd fails, then bisect. `first` and `most` are multiples of `step`."""
    held, failed, count = 0, most + step, first
    while failed - held > step:
        if holds(count):
            held = count
        else:
            failed = count
        stride = held // 2 if failed > most else (failed - held) // 2
        count = min(most, held + max(step, stride // step * step))
    return held


def mixed(scale: float) -> Iterator[Figure]:
    with server_with_floor() as server:
        # One reader for each review, so that a slow review does not put off the next.
        seeds = range(scaled(SECONDS / REVIEW_EVERY, scale))
        readers = [finished_deal(server, seed) for seed in seeds]
        reviews = Group([partial(read_review, each) for each in readers], SECONDS, is_even=True)
        thinkers = _seated(server, range(scaled(10, scale)), "expert")
        experts = Group([player.tap for player in thinkers], TAP_EVERY * scale)
        players, floor = Crowd(server, scale).play(scaled(300, scale), SECONDS, experts, reviews)
    measure = f"{len(players.actions)} at hard, beside experts and reviews"
    yield judged(measure, players, floor, MIXED_LIMIT_SECONDS)
    yield Figure(f"The {len(experts.actions)} at expert", str(experts), "")
    yield Figure(f"A whole review, begun every {REVIEW_EVERY} s", str(reviews), "")


def judged(measure: str, players: Group, floor: Group, limit: float) -> Figure:
    beside = f"floor p95 {ms(floor.p95)}"
    return Figure(measure, str(players), beside, f"p95 ≤ {ms(limit)}", players.holds(limit))


def _seated(server: Server, numbers: range, level: str) -> list[WebPlayer]:
    """Players spread evenly through a deal, as a real crowd would be."""

    def seat(number: int) -> WebPlayer:
        player = WebPlayer(Browser(server.url), seed=number, level=level)
        for _ in range(1 + number % TAPS_IN_A_DEAL):
            player.tap()
        player.browser.close()
        return player

    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(seat, numbers))
