"""People at a shared table, whose pages follow it as static/js/friends.js does."""

import asyncio
import random
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from urllib.parse import urlencode, urlsplit

from game.lab.serving.browser import Fields, Reply
from game.lab.serving.line import Line
from game.lab.serving.markup import Table
from game.lab.serving.player import (
    BrokenPromiseError,
    TurnedAwayError,
    any_move,
    require,
    table_in,
)
from game.lab.serving.server import PATIENCE_SECONDS

RETRY_SECONDS = 0.2  # a page waits longer, which would only slow the drills


class Friend:
    table: Table  # what the screen shows

    def __init__(self, url: str, seed: int = 0, tls: ssl.SSLContext | None = None) -> None:
        self.url, self._tls = url, tls
        self.cookies: dict[str, str] = {}
        self.random = random.Random(seed)
        self.failures: list[str] = []  # of the requests that follow the table
        self.told: Counter[str] = Counter()
        self.taps = self.new_line()
        self._tapping = asyncio.Lock()
        self._changed = asyncio.Event()

    def new_line(self) -> Line:
        return Line(self.url, self.cookies, self._tls)

    def another_tab(self, url: str = "") -> "Friend":
        tab = Friend(url or self.url, tls=self._tls)
        tab.cookies |= self.cookies
        tab.table = self.table
        return tab

    @property
    def revision(self) -> int:
        """The table's, as far as this screen has seen."""
        revision, _, rest = dict(self.table.hidden)["mark"].partition("-")
        return int(revision) - (rest == "behind")

    async def look(self, path: str = "") -> None:
        self.show(table_in(await self.taps.ask(path or self.table.action)))

    async def sit(self, path: str) -> None:
        await self.look(path)
        seated = await self.taps.ask(self.table.action, self.choose())
        require(seated.status == HTTPStatus.SEE_OTHER, f"status {seated.status} on sitting down")
        await self.look(seated.headers["Location"])

    def choose(self) -> Fields:
        return any_move(self.table, self.random)

    async def tap(self, form: Fields | None = None) -> None:
        async with self._tapping:
            reply = await self.taps.ask(self.table.action, form or self.choose(), htmx=True)
            self.show(table_in(reply))
        require(not self.table.warning, f"a good move was refused: {form}, then {self.table}")

    def show(self, table: Table) -> None:
        self.table = table
        self._changed.set()

    async def until(self, condition: Callable[[], bool]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise BrokenPromiseError(f"a screen was left behind: {self.table}") from None

    async def catch_up(self, revision: int) -> None:
        await self.until(lambda: self.revision >= revision)

    async def ask_for_news(self, line: Line) -> Reply:
        state = [field for field in self.table.hidden if field[0] in ("mark", "seen")]
        return await line.ask(f"{self.table.action}follow/?{urlencode(state)}")

    async def follow(self) -> None:
        line = self.new_line()
        try:
            while True:
                try:
                    await self._hear(line)
                except (ConnectionError, TurnedAwayError, BrokenPromiseError) as error:
                    self.failures.append(repr(error))
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            line.close()

    async def _hear(self, line: Line) -> None:
        async with self._tapping:
            shown = self.table
        reply = await self.ask_for_news(line)
        if reply.status != HTTPStatus.NO_CONTENT:
            table = table_in(reply)
            async with self._tapping:
                if self.table is shown:  # or a move of its own has brought the same news
                    self.show(table)
        elif pause := reply.headers["Retry-After"]:
            self.told["not held"] += 1
            await asyncio.sleep(int(pause))


async def gather(
    urls: Sequence[str], seed: int = 0, tls: ssl.SSLContext | None = None
) -> list[Friend]:
    """A person at each of these addresses, all at one table, with the first hand dealt."""
    friends = [Friend(url, 4 * seed + number, tls) for number, url in enumerate(urls)]
    host, *guests = friends
    await host.sit(f"{urlsplit(urls[0]).path}friends/")
    for guest in guests:
        await guest.sit(host.table.action)
    await host.tap([*host.choose(), ("target", "50")])
    for guest in guests:
        await guest.look()
    for friend in friends:
        friend.taps.close()
    return friends


@asynccontextmanager
async def following(friends: Sequence[Friend]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(friend.follow()) for friend in friends]
    try:
        yield
    finally:
        for task, friend in zip(tasks, friends, strict=True):
            task.cancel()
            friend.taps.close()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


async def one_move(friends: Sequence[Friend]) -> None:
    """Whoever is due moves. Returns once every screen shows it."""
    mover = next((friend for friend in friends if not friend.table.is_waiting), None)
    if mover is None:
        raise BrokenPromiseError("every screen is waiting for another")
    before = mover.revision
    await mover.tap()
    require(mover.revision > before, "a move changed nothing")
    for friend in friends:
        await friend.catch_up(mover.revision)
