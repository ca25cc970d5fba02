"""The HTTP client for code that is not asynchronous. Each call waits for its answer."""

import asyncio
import ssl
import threading
import weakref
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

from game.lab.serving.client import AsyncClient, Fields, Headers, Reply

T = TypeVar("T")


class Browser:
    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        self._client = AsyncClient(url, {}, tls)
        self._loop = _background_loop()
        weakref.finalize(self, _close_soon, self._client, self._loop)

    @property
    def url(self) -> SplitResult:
        return self._client.url

    @property
    def cookies(self) -> dict[str, str]:
        return self._client.cookies

    @cookies.setter
    def cookies(self, cookies: dict[str, str]) -> None:
        self._client.cookies = cookies

    def point_at(self, url: str) -> None:
        """Use another server from now on, with the same cookies."""
        self.close()
        self._client.url = urlsplit(url)

    def another_tab(self) -> "Browser":
        """It has a copy of the cookies, and a connection of its own."""
        tab = Browser(self.url.geturl(), self._client.tls)
        tab.cookies = dict(self.cookies)
        return tab

    def close(self) -> None:
        self._wait_for(self._client.close())

    def get(self, path: str, headers: Headers | None = None) -> Reply:
        return self._wait_for(self._client.get(path, headers))

    def post(self, path: str, fields: Fields, headers: Headers | None = None) -> Reply:
        return self._wait_for(self._client.post(path, fields, headers))

    def request(
        self, method: str, path: str, headers: Headers | None = None, body: bytes | None = None
    ) -> Reply:
        return self._wait_for(self._client.request(method, path, headers, body))

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """One thread does the input and output of every browser, whichever thread asks."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="browsers", daemon=True).start()
    return loop


def _close_soon(client: AsyncClient, loop: asyncio.AbstractEventLoop) -> None:
    """It does not wait, because the garbage collector may call it on the loop's own thread."""
    asyncio.run_coroutine_threadsafe(client.close(), loop)
