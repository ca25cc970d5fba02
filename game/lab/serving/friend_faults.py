"""Drills for shared tables. Each returns a line, or raises `BrokenPromiseError`."""

import asyncio
import os
import random
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import chain, cycle, islice

from game.lab.serving.browser import Fields
from game.lab.serving.faults import COPIES, POLL_SECONDS
from game.lab.serving.friend import Friend, following, gather, one_move
from game.lab.serving.markup import Table
from game.lab.serving.player import BrokenPromiseError, TurnedAwayError, require, table_in
from game.lab.serving.server import PATIENCE_SECONDS, Server
from game.table.friends.room import Room
from game.table.friends.saved import parse_room

TABLES = 3
STEPS_BETWEEN_KILLS = range(2, 9)
RETRY_SECONDS = 0.1
STOP_SECONDS = 2
SETTLE_SECONDS = 2  # for every page to be waiting again


class Circle:
    """Four people who send every form several times at once, and a record of what they sent."""

    def __init__(self, server: Server, friends: list[Friend]) -> None:
        self.server, self.friends = server, friends
        self.fates: Counter[str] = Counter()

    async def step(self) -> None:
        """All who are due move at the same time: four, to pass or to go on."""
        due = [friend for friend in self.friends if not friend.table.is_waiting]
        require(bool(due), "every screen is waiting for another")
        phase, before = due[0].table.phase, self._stored()
        forms = [friend.choose() for friend in due]
        await asyncio.gather(*map(self._insist, due, forms))
        after = self._stored()
        require(after.revision >= before.revision + len(due), "a move was lost")
        self._check(phase, before, after, dict(zip(due, map(_cards_in, forms), strict=True)))
        for friend in self.friends:
            await friend.catch_up(after.revision)
        self._compare_screens(after)
        self.fates.update(moves=len(due), passes=phase == "pass", matches=phase == "match-over")

    async def _insist(self, friend: Friend, form: Fields) -> None:
        """The answer is not shown, so the screen must get the move by following."""

        async def send() -> None:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while time.monotonic() < deadline:
                try:
                    with closing(friend.new_line()) as line:
                        answer = table_in(await line.ask(friend.table.action, form, htmx=True))
                except (ConnectionError, TurnedAwayError):
                    self.fates["cut off"] += 1
                    await asyncio.sleep(RETRY_SECONDS)
                else:
                    require(not answer.warning, f"a repeated tap was refused: {form}, {answer}")
                    return
            raise BrokenPromiseError("the server did not come back")

        await asyncio.gather(*(send() for _ in range(COPIES)))

    def _check(self, phase: str, before: Room, after: Room, sent: dict[Friend, set[str]]) -> None:
        assert before.game
        assert after.game
        old, new = before.game.deal, after.game.deal
        if phase == "pass":
            require(not new.is_passing and not new.play_count, "the pass did not end")
            for friend, cards in sent.items():
                given = _hand(before, friend, self.friends) - _hand(after, friend, self.friends)
                require(given == cards, "other cards were passed")
        elif phase == "play":
            added = {play.card.code for play in new.plays[old.play_count :]}
            require(new.plays[: old.play_count] == old.plays, "an earlier card was changed")
            require([added] == list(sent.values()), "not exactly that card was played")
        else:
            is_next = phase == "hand-over"
            expected = (before.matches, before.game.match.deal_number + 1)
            reached = (after.matches, after.game.match.deal_number)
            require(
                reached == (expected if is_next else (before.matches + 1, 1)), "not one deal on"
            )

    def _compare_screens(self, room: Room) -> None:
        screens = [friend.table for friend in self.friends]
        require(len(set(map(_public, screens))) == 1, f"the screens disagree: {screens}")
        for friend in self.friends:
            held = _hand(room, friend, self.friends)
            require(friend.table.hand == held, f"a screen shows other cards: {friend.table}")

    def _stored(self) -> Room:
        key = self.friends[0].table.action.split("/")[-2]
        with closing(sqlite3.connect(self.server.database, timeout=PATIENCE_SECONDS)) as database:
            found = database.execute('SELECT state FROM game_sharedtable WHERE "key" = ?', [key])
            return parse_room(found.fetchone()[0])


def _cards_in(form: Fields) -> set[str]:
    return {value for name, value in form if name == "card"}


def _hand(room: Room, friend: Friend, friends: list[Friend]) -> set[str]:
    assert room.game
    seats = sorted(room.seated, key=lambda seat: room.seated[seat].number)
    return {card.code for card in room.game.deal.hands[seats[friends.index(friend)]]}


def _public(screen: Table) -> object:
    """Each screen turns the table so that its own seat is south."""
    totals = sorted(total for _seat, total in screen.totals)
    return screen.phase, dict(screen.hidden)["seen"], frozenset(screen.trick), *totals


def kills(server: Server, count: int) -> str:
    """SIGKILL a worker, then the whole server, and so on, while tables of four play on."""
    return asyncio.run(_kills(server, count))


async def _kills(server: Server, count: int) -> str:
    circles = [Circle(server, await gather([server.url] * 4, seed)) for seed in range(TABLES)]
    steps, chance = asyncio.Condition(), random.Random(0)
    made, is_over = 0, False

    async def play(circle: Circle) -> None:
        nonlocal made
        while not is_over:
            await circle.step()
            async with steps:
                made += 1
                steps.notify()
        await circle.step()

    async def harm() -> None:
        nonlocal made, is_over
        for number in range(count):
            made, enough = 0, chance.choice(STEPS_BETWEEN_KILLS)
            async with steps:
                while made < enough:
                    await steps.wait()
            await asyncio.sleep(chance.random() * POLL_SECONDS)
            if number % 2:
                await asyncio.to_thread(server.restart)
            else:
                os.kill(chance.choice(server.workers()), signal.SIGKILL)
        is_over = True

    people = [friend for circle in circles for friend in circle.friends]
    async with following(people):
        await asyncio.gather(harm(), *map(play, circles))
    for failure in chain.from_iterable(friend.failures for friend in people):
        require(not failure.startswith(BrokenPromiseError.__name__), failure)
    fates = sum((circle.fates for circle in circles), Counter[str]())
    return (
        f"{count} kills in {fates['moves']:,} moves, each sent {COPIES} times at once, with "
        f"{fates['passes']} simultaneous passes and {fates['matches']} matches finished; "
        f"{fates['cut off']:,} requests failed and were sent again; each move applied once, "
        "and all four screens agreed after it"
    )


def stops(server: Server, pages: int, limit: float = STOP_SECONDS) -> str:
    """Stop the server in each way while pages wait. They must follow again when it is back."""
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:  # under nohup: servers would inherit it
        signal.signal(signal.SIGHUP, lambda number, frame: None)
        server.restart()
    return asyncio.run(_stops(server, pages, limit))


async def _stops(server: Server, pages: int, limit: float) -> str:
    friends, times = await gather([server.url] * 4), []
    people = [*friends, *(each.another_tab() for each in islice(cycle(friends), pages - 4))]

    async def all_see_a_move() -> None:
        await one_move(friends)
        for page in people:
            await page.catch_up(friends[0].revision)

    async with following(people):
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            await all_see_a_move()
            await asyncio.sleep(SETTLE_SECONDS)
            started = time.perf_counter()
            os.killpg(server.pid, stop)  # as systemd and a terminal do
            await asyncio.to_thread(server.wait)
            seconds = time.perf_counter() - started
            require(seconds <= limit, f"{stop.name} took {seconds:.2f} s")
            times.append(f"{stop.name} {seconds:.2f} s")
            await asyncio.to_thread(server.restart)
            for friend in friends:
                friend.taps.close()
        await all_see_a_move()
    return f"{', '.join(times)}; all {pages} pages followed again"
