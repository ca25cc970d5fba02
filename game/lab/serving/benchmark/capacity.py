"""How many solo players the server holds."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.lab.serving.benchmark.figures import Figure, ms, scaled
from game.lab.serving.benchmark.schedule import Timings, repeat
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import Server

FIRST_CROWD, STEP, LARGEST_CROWD = 300, 50, 2000
TAPS = 7  # For each player, in each trial.
TAP_EVERY = 3
LIMIT_SECONDS = 0.1
TAPS_IN_A_DEAL = 15
PREPARED_AT_ONCE = 4


def capacity(scale: float) -> Iterator[Figure]:
    trials: dict[int, Timings] = {}
    players: list[WebPlayer] = []
    with serving() as server, ThreadPoolExecutor(PREPARED_AT_ONCE) as pool:

        def holds(count: int) -> bool:
            players.extend(pool.map(partial(_mid_deal, server), range(len(players), count)))
            trials[count] = asyncio.run(_trial(players[:count], scaled(TAPS, scale)))
            return trials[count].are_within(LIMIT_SECONDS)

        largest = largest_that(holds, FIRST_CROWD, STEP, LARGEST_CROWD)
    yield Figure(
        f"The most players at hard with p95 ≤ {ms(LIMIT_SECONDS)}",
        f"{largest:,} players" + (", the most that is tried" if largest == LARGEST_CROWD else ""),
        "; ".join(
            f"{count:,}: p95 {ms(timings.p95)}" + (", with errors" if timings.failures else "")
            for count, timings in sorted(trials.items())
        ),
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


def _mid_deal(server: Server, number: int) -> WebPlayer:
    """Players are spread evenly through a deal, as a real crowd would be."""
    player = WebPlayer(Browser(server.url), seed=number, level="hard")
    for _ in range(1 + number % TAPS_IN_A_DEAL):
        player.tap()
    player.browser.close()
    return player


async def _trial(players: Sequence[WebPlayer], taps: int) -> Timings:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(len(players)) as pool:
        actions = [partial(loop.run_in_executor, pool, player.tap) for player in players]
        timings = await repeat(actions, taps, TAP_EVERY)
    for player in players:
        if timings.failures:  # A tap whose answer was lost may still have been played.
            player.table = player.look()
        player.browser.close()
    return timings
