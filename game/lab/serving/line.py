"""One kept connection under asyncio, so that a single thread can stand for hundreds of pages."""

import asyncio
import ssl
import time
from email.message import Message
from urllib.parse import urlencode, urlsplit

from game.lab.serving.browser import IDLE_SECONDS, Fields, Reply, keep_cookies

TIMEOUT_SECONDS = 60  # well beyond the time for which a request is held


class Line:
    def __init__(self, url: str, cookies: dict[str, str], tls: ssl.SSLContext | None) -> None:
        self._url, self._cookies, self._tls = urlsplit(url), cookies, tls
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._last_used = 0.0

    def close(self) -> None:
        if self._streams:
            self._streams[1].transport.abort()
            self._streams = None

    async def ask(self, path: str, form: Fields | None = None, *, htmx: bool = False) -> Reply:
        """A GET, or with a form a POST. Any failure of the connection is a `ConnectionError`."""
        started = time.perf_counter()
        if started - self._last_used > IDLE_SECONDS:
            self.close()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                status, headers, body = await self._exchange(self._request(path, form, htmx))
        except (OSError, EOFError) as error:
            self.close()
            raise ConnectionError(repr(error)) from error
        except asyncio.CancelledError:
            self.close()
            raise
        keep_cookies(self._cookies, headers)
        self._last_used = time.perf_counter()
        return Reply(status, headers, body, self._last_used - started)

    def _request(self, path: str, form: Fields | None, htmx: bool) -> bytes:
        body = urlencode(form or [])
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: {self._url.netloc}",
            "Accept-Encoding: gzip",
            "Cookie: " + "; ".join(f"{name}={value}" for name, value in self._cookies.items()),
        ]
        if htmx:
            lines.append("HX-Request: true")
        if form is not None:
            lines += [
                f"Origin: {self._url.scheme}://{self._url.netloc}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()

    async def _exchange(self, request: bytes) -> tuple[int, Message, bytes]:
        if self._streams is None:
            url = self._url
            self._streams = await asyncio.open_connection(url.hostname, url.port, ssl=self._tls)
        reader, writer = self._streams
        writer.write(request)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = Message()
        for line in lines:
            headers.set_raw(*line.split(": ", 1))
        body = await reader.readexactly(int(headers.get("Content-Length", 0)))
        if first.startswith("HTTP/1.0") or headers.get("Connection", "").lower() == "close":
            self.close()
        return int(first.split()[1]), headers, body
