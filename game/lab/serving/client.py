"""The lab's HTTP client: one kept connection and its cookies, as in a browser's tab."""

import ssl
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Self
from urllib.parse import urlencode, urlsplit

import aiohttp
from multidict import CIMultiDictProxy
from yarl import URL

Fields = Sequence[tuple[str, str]]
Headers = Mapping[str, str]

HTMX = {"HX-Request": "true"}
TIMEOUT_SECONDS = 60  # Well beyond the time for which the server holds a request.
IDLE_SECONDS = 10  # The server closes an idle connection after 15.


@dataclass(frozen=True)
class Reply:
    status: int
    headers: CIMultiDictProxy[str]
    body: bytes
    seconds: float

    @property
    def text(self) -> str:
        return self.body.decode()


class AsyncClient:
    """The cookies are a plain dictionary, so that they can move to another client or server."""

    def __init__(
        self, url: str, cookies: dict[str, str], tls: ssl.SSLContext | None = None
    ) -> None:
        self.url, self.cookies, self.tls = urlsplit(url), cookies, tls
        self._session: aiohttp.ClientSession | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    @property
    def origin(self) -> str:
        return f"{self.url.scheme}://{self.url.netloc}"

    async def close(self) -> None:
        """Drop the connection. The next request opens another."""
        if session := self._session:
            self._session = None
            await session.close()

    async def get(self, path: str, headers: Headers | None = None) -> Reply:
        return await self._follow_redirect(await self.request("GET", path, headers))

    async def post(self, path: str, fields: Fields, headers: Headers | None = None) -> Reply:
        sent = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": self.origin,
            **(headers or {}),
        }
        reply = await self.request("POST", path, sent, urlencode(fields).encode())
        return await self._follow_redirect(reply)

    async def request(
        self, method: str, path: str, headers: Headers | None = None, body: bytes | None = None
    ) -> Reply:
        """One exchange, with no redirect followed. Any failure of it is a `ConnectionError`."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        started = time.perf_counter()
        try:
            async with self._open().request(
                method,
                URL(self.origin + path, encoded=True),
                headers={"Accept-Encoding": "gzip", "Cookie": cookies, **(headers or {})},
                data=body,
                allow_redirects=False,
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            raise ConnectionError(f"{method} {path}: {error!r}") from error
        seconds = time.perf_counter() - started
        for name, cookie in response.cookies.items():
            self.cookies[name] = cookie.coded_value
            if cookie["max-age"] == "0":
                del self.cookies[name]
        return Reply(response.status, response.headers, content, seconds)

    async def _follow_redirect(self, reply: Reply) -> Reply:
        """Always on this server, whatever host the redirect names."""
        if reply.status not in (HTTPStatus.FOUND, HTTPStatus.SEE_OTHER):
            return reply
        return await self.request("GET", URL(reply.headers["Location"], encoded=True).raw_path_qs)

    def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(
                    ssl=self.tls or True, keepalive_timeout=IDLE_SECONDS
                ),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            )
        return self._session
