"""The statistics in the session, kept as text so that an ordinary tap never parses them.

Their bulky half, the progress, is in the session's annex, which an ordinary tap does not even read.
Once the progress is long the figures are too, and they move there as well, as its first line.
"""

from functools import lru_cache
from typing import NamedTuple, cast
from zlib import crc32

from django.http import HttpRequest

from game.table.stats.history import Stats
from game.table.stats.mending import mended
from game.table.stats.merging import merge
from game.table.stats.saved import UnreadableStatsError, format_halves, parse_stats, spliced
from game.table.timestamps import now
from game.web.hosting.sessions import SessionStore

KEY = "stats"
UNREADABLE_KEY = "stats-unreadable"
# A mirror further behind than this costs one more request, and nothing else.
EARLIER_KEPT = 4
# A tap's answer carries this much progress, about a match's. The mirror fetches more by itself.
MOST_CARRIED = 1500


class Mirrored(NamedTuple):
    text: str = ""
    earlier: tuple[int, ...] = ()  # checksums, by which the browser knows that it is merely behind


def load_stats(request: HttpRequest) -> Stats:
    """Mended, and with any that an earlier version set aside and this one can read."""
    stats = _read(_whole(request)) or Stats()
    recovered = _read(request.session.get(UNREADABLE_KEY))
    return merge(stats, recovered, now()) if recovered else mended(stats, now())


def has_unreadable_stats(request: HttpRequest) -> bool:
    return KEY in request.session and _read(_whole(request)) is None


def save_stats(request: HttpRequest, stats: Stats) -> None:
    """Write statistics that take in, or deliberately replace, those in the session."""
    if _read(request.session.get(UNREADABLE_KEY)):
        del request.session[UNREADABLE_KEY]
    if has_unreadable_stats(request):
        request.session[UNREADABLE_KEY] = _whole(request)
        del request.session[KEY]
    (figures, progress), before = format_halves(stats), mirrored(request)
    if spliced(figures, progress) == before.text:
        return
    earlier = [crc32(before.text.encode()), *before.earlier] if before.text else []
    session = cast(SessionStore, request.session)
    is_long = len(progress) > MOST_CARRIED
    if (annex := f"{figures}\n{progress}" if is_long else progress) != session.annex:
        session.annex = annex
    session[KEY] = {"earlier": earlier[:EARLIER_KEPT]} | ({} if is_long else {"text": figures})
    if progress:
        session[KEY] |= {"annex": len(progress), "learned": " ".join(dict(stats.learned))}


def learned(request: HttpRequest) -> frozenset[str]:
    """The names of the lessons done and the captions seen. Cheap enough for every tap."""
    match request.session.get(KEY):
        case {"learned": str(names)}:
            return frozenset(names.split())
    return frozenset()


def mirrored(request: HttpRequest, *, is_light: bool = False) -> Mirrored:
    """A light offer may lack the progress. It then overwrites no mirror, which asks instead."""
    match request.session.get(KEY):
        case {"annex": int(size)} if is_light and size > MOST_CARRIED:
            return Mirrored(_halves(request)[0])
    match _whole(request):
        case {"text": str(text), "earlier": list(earlier)}:
            return Mirrored(text, tuple(earlier))
    return Mirrored()


def _whole(request: HttpRequest) -> object:
    match saved := request.session.get(KEY):
        case {"earlier": earlier, "annex": _}:
            return {"text": spliced(*_halves(request)), "earlier": earlier}
    return saved


def _halves(request: HttpRequest) -> tuple[str, str]:
    figures, _, progress = cast(SessionStore, request.session).annex.rpartition("\n")
    return figures or str(request.session[KEY].get("text", "")), progress


def _read(saved: object) -> Stats | None:
    match saved:
        case {"text": str(text), "earlier": list()}:
            return _parsed(text)
    return None


@lru_cache(maxsize=16)  # one request may ask several times
def _parsed(text: str) -> Stats | None:
    try:
        return parse_stats(text)
    except UnreadableStatsError:
        return None
