"""Shared tables: how soon the others see a move, and what waiting costs everyone else."""

import asyncio
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median

from game.lab.serving.benchmark.bench import (
    FAILURES,
    Figure,
    errors,
    ms,
    percentile,
    scaled,
    server_with_floor,
    spread,
)
from game.lab.serving.benchmark.memory import LIMIT_MB, megabytes
from game.lab.serving.benchmark.taps import play_card
from game.lab.serving.browser import Browser
from game.lab.serving.friend import Friend, following, gather, one_move
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import Server

MOVE_EVERY = 2
SECONDS = 40
MOVES_IN_A_DEAL = 60  # four pass, 52 cards are played, and four are ready
AT_ONCE = 4  # tables being made ready
IDLE_TABLES = 100
IDLE_TAPS = 2000  # they outlast a held request, so asking again is counted too
SLOWDOWN = 1.2
OVERFLOW_TABLES = 10
OVERFLOW_TABS = 1000  # two workers hold 560
OVERFLOW_SECONDS = 20
SETTLE_SECONDS = 2  # for every page to be waiting
TICKS = 100  # a second, in /proc


@dataclass
class Run:
    seconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    not_held: int = 0
    cost: str = ""

    def __str__(self) -> str:
        return f"{spread(self.seconds)}; {errors(self.failures)}"


def few_tables(scale: float) -> Iterator[Figure]:
    yield _delivery(scaled(10, scale), scale, limit=0.1)


def many_tables(scale: float) -> Iterator[Figure]:
    yield _delivery(scaled(100, scale), scale, limit=0.2)


def _delivery(count: int, scale: float, limit: float) -> Figure:
    with server_with_floor() as server:
        return delivered(count, asyncio.run(_play(server, count, SECONDS, scale)), limit)


def delivered(count: int, run: Run, limit: float) -> Figure:
    return Figure(
        f"A move reaches the other three, at {count} tables",
        f"{run}; {run.not_held} not held",
        run.cost,
        f"p95 ≤ {ms(limit)}",
        percentile(run.seconds, 95) <= limit and not run.failures,
    )


def overflow(scale: float) -> Iterator[Figure]:
    count, tabs = scaled(OVERFLOW_TABLES, scale), scaled(OVERFLOW_TABS, scale)
    with server_with_floor() as server:
        run = asyncio.run(_play(server, count, OVERFLOW_SECONDS, scale, tabs))
    yield Figure(
        f"A move at {count} tables, with {tabs:,} more pages waiting",
        f"{run}; {run.not_held:,} not held",
        run.cost,
        "more than are held; no errors",
        run.not_held > 0 and not run.failures,
    )


def beside_the_idle(scale: float) -> Iterator[Figure]:
    with server_with_floor() as full, server_with_floor() as quiet:
        yield asyncio.run(_tap_beside(full, quiet, scale))


async def _tap_beside(full: Server, quiet: Server, scale: float) -> Figure:
    def take_turns() -> list[tuple[float, float]]:
        players = [WebPlayer(Browser(server.url), level="hard") for server in (full, quiet)]
        taps = range(scaled(IDLE_TAPS, scale))
        return [(play_card(players[0]), play_card(players[1])) for _ in taps]

    people = list(chain(*await _tables(full, scaled(IDLE_TABLES, scale), 0)))
    async with following(people):
        await asyncio.sleep(SETTLE_SECONDS * scale)
        beside, alone = map(median, zip(*await asyncio.to_thread(take_turns), strict=True))
    run = _heard_by(people, Run())
    return Figure(
        f"A solo tap, beside {len(people)} who wait",
        f"median {ms(beside)} ({beside / alone:.2f}×); {errors(run.failures)}; "
        f"{run.not_held} not held",
        f"quiet, {ms(alone)}; {_memory(full)}",
        f"≤ {SLOWDOWN}×",
        beside / alone <= SLOWDOWN and not run.failures and not run.not_held,
    )


async def _play(server: Server, count: int, seconds: float, scale: float, tabs: int = 0) -> Run:
    tables, run = await _tables(server, count, scaled(MOVES_IN_A_DEAL, scale)), Run()
    idlers = await gather([server.url] * 4) if tabs else []
    # The idle come first, so the players are among those for whom there is no room.
    people = [*(each.another_tab() for each in islice(cycle(idlers), tabs)), *chain(*tables)]
    every, chance = MOVE_EVERY * scale, random.Random(0)
    async with following(people):
        await asyncio.sleep(SETTLE_SECONDS * scale)
        start, ours, theirs = time.perf_counter(), time.process_time(), _busy_seconds(server)
        moves = range(round(seconds / MOVE_EVERY))
        firsts = [start + chance.random() * every for _ in tables]
        await asyncio.gather(
            *(
                _keep_time(friends, [first + number * every for number in moves], run)
                for friends, first in zip(tables, firsts, strict=True)
            )
        )
        lasted, ours = time.perf_counter() - start, time.process_time() - ours
        each = [now - then for now, then in zip(_busy_seconds(server), theirs, strict=True)]
    run.cost = (
        f"{ms(sum(each) / len(run.seconds))} of processor a move; workers "
        f"{' and '.join(f'{busy / lasted:.0%}' for busy in each)} busy, "
        f"load generator {ours / lasted:.0%}; {_memory(server)}"
    )
    return _heard_by(people, run)


async def _keep_time(friends: Sequence[Friend], times: list[float], run: Run) -> None:
    for due in times:
        await asyncio.sleep(due - time.perf_counter())
        try:
            await one_move(friends)
        except FAILURES as error:
            run.failures.append(repr(error))
        # From when it was due, so that one slow answer cannot hide the wait behind it.
        run.seconds.append(time.perf_counter() - due)


async def _tables(server: Server, count: int, moves: int) -> list[list[Friend]]:
    """Spread evenly through this many moves, as a real crowd would be."""
    turns = asyncio.Semaphore(AT_ONCE)

    async def table(number: int) -> list[Friend]:
        async with turns:
            friends = await gather([server.url] * 4, number)
            async with following(friends):
                for _ in range(number * moves // count):
                    await one_move(friends)
            return friends

    return await asyncio.gather(*map(table, range(count)))


def _heard_by(people: Sequence[Friend], run: Run) -> Run:
    for friend in people:
        run.failures += friend.failures
        run.not_held += friend.told["not held"]
    return run


def _busy_seconds(server: Server) -> list[float]:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in server.workers())
    return [sum(map(int, stat.split()[11:13])) / TICKS for stat in stats]


def _memory(server: Server) -> str:
    peak = max(megabytes(worker, "VmHWM") for worker in server.workers())
    return f"a worker's peak {peak:.0f} MB of {LIMIT_MB}"
