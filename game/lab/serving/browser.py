"""As much of a browser as a player needs: one kept connection, cookies, gzip and redirects."""

import gzip
import re
import ssl
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from email.message import Message
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlencode, urlsplit

Fields = Sequence[tuple[str, str]]

TIMEOUT_SECONDS = 30
IDLE_SECONDS = 10  # the server closes a connection after 15


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    body: bytes  # as sent, perhaps compressed
    seconds: float

    @property
    def text(self) -> str:
        is_packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


def keep_cookies(cookies: dict[str, str], headers: Message) -> None:
    for cookie in headers.get_all("Set-Cookie", []):
        name, _, value = cookie.partition(";")[0].partition("=")
        cookies[name] = value
        if re.search(r"Max-Age=0\b", cookie):
            del cookies[name]


class Browser:
    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        self.cookies: dict[str, str] = {}
        self.language = ""  # its Accept-Language
        self._tls = tls
        self._connection: HTTPConnection | None = None
        self._last_used = 0.0
        self.point_at(url)

    def point_at(self, url: str) -> None:
        """Use another server from now on, with the same cookies."""
        self.close()
        self.url = urlsplit(url)

    def twin(self) -> "Browser":
        """Another tab, with a connection of its own."""
        twin = Browser(self.url.geturl(), self._tls)
        twin.cookies, twin.language = dict(self.cookies), self.language
        return twin

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def get(self, path: str, headers: Mapping[str, str] | None = None) -> Reply:
        return self._follow(self.request("GET", path, headers))

    def post(self, path: str, fields: Fields, headers: Mapping[str, str] | None = None) -> Reply:
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": f"{self.url.scheme}://{self.url.netloc}",
            **(headers or {}),
        }
        return self._follow(self.request("POST", path, form, urlencode(fields).encode()))

    def request(
        self,
        method: str,
        path: str,
        headers: Mapping[str, str] | None = None,
        body: bytes | None = None,
    ) -> Reply:
        """One exchange. Any failure of the connection is a `ConnectionError`."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Accept-Encoding": "gzip", "Cookie": cookies, **(headers or {})}
        if self.language:
            headers["Accept-Language"] = self.language
        connection = self._connect()
        started = time.perf_counter()
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        except (OSError, HTTPException) as error:
            self.close()
            raise ConnectionError(f"{method} {path}: {error!r}") from error
        self._last_used = time.perf_counter()
        keep_cookies(self.cookies, response.headers)
        return Reply(response.status, response.headers, content, self._last_used - started)

    def _follow(self, reply: Reply) -> Reply:
        if reply.status in (HTTPStatus.FOUND, HTTPStatus.SEE_OTHER):
            return self.request("GET", reply.headers["Location"].partition("#")[0])
        return reply

    def _connect(self) -> HTTPConnection:
        if time.perf_counter() - self._last_used > IDLE_SECONDS:
            self.close()
        if self._connection is None:
            self._connection = (
                HTTPSConnection(self.url.netloc, timeout=TIMEOUT_SECONDS, context=self._tls)
                if self.url.scheme == "https"
                else HTTPConnection(self.url.netloc, timeout=TIMEOUT_SECONDS)
            )
        return self._connection
