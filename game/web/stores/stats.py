"""The statistics in the session, kept as text so that an ordinary tap never parses them."""

import time
from zlib import crc32

from django.http import HttpRequest

from game.table.stats.history import Moment, Stats
from game.table.stats.mending import mended
from game.table.stats.merging import merge
from game.table.stats.saved import UnreadableStatsError, format_stats, parse_stats

KEY = "stats"
UNREADABLE_KEY = "stats-unreadable"
# A mirror further behind than this costs one more request, and nothing else.
EARLIER_KEPT = 4


def now() -> Moment:
    return time.time_ns() // 1_000_000


def load_stats(request: HttpRequest) -> Stats:
    """Mended, and with any that an earlier version set aside and this one can read."""
    stats = _read(request.session.get(KEY)) or Stats()
    recovered = _read(request.session.get(UNREADABLE_KEY))
    return merge(stats, recovered, now()) if recovered else mended(stats, now())


def has_unreadable_stats(request: HttpRequest) -> bool:
    return KEY in request.session and _read(request.session[KEY]) is None


def save_stats(request: HttpRequest, stats: Stats) -> None:
    """Write statistics that take in, or deliberately replace, those in the session."""
    if _read(request.session.get(UNREADABLE_KEY)):
        del request.session[UNREADABLE_KEY]
    if has_unreadable_stats(request):
        request.session[UNREADABLE_KEY] = request.session.pop(KEY)
    text, earlier = format_stats(stats), []
    if saved := request.session.get(KEY):
        if saved["text"] == text:
            return
        # By these checksums the browser knows a mirror that is merely behind.
        earlier = [crc32(saved["text"].encode()), *saved["earlier"]]
    request.session[KEY] = {"text": text, "earlier": earlier[:EARLIER_KEPT]}


def _read(saved: object) -> Stats | None:
    match saved:
        case {"text": str(text), "earlier": list()}:
            try:
                return parse_stats(text)
            except UnreadableStatsError:
                return None
    return None
