"""A date kept in the database, so that a wrong system clock deletes nothing.

The stored date never goes back. It follows the system clock forwards, but at most twice as fast
as a server's running time passes. A row is dated by the later of the two, and expires by the
earlier.
"""

import time
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Max
from django.utils import timezone

from game.web.models import SiteValue

NAME = "clock"
MAX_SPEED = 2
# This code was written later, so a system clock that says less is wrong.
MIN_DATE = datetime(2026, 1, 1, tzinfo=UTC)


class StoredDate(NamedTuple):
    date: datetime
    read_at: float  # By time.monotonic().


_last: StoredDate | None = None


def earliest_now() -> datetime:
    """Compare expiry dates with this."""
    return min(timezone.now(), _last.date) if _last else timezone.now()


def latest_now() -> datetime:
    """Work out expiry dates from this."""
    return max(timezone.now(), _last.date) if _last else timezone.now()


def advance() -> None:
    """Move the stored date on. A server does so as it starts, and before each cleanup."""
    global _last
    stored = SiteValue.objects.filter(name=NAME)
    read_at = time.monotonic()
    if _last:
        furthest = _last.date + timedelta(seconds=MAX_SPEED * (read_at - _last.read_at))
        text = _as_text(min(timezone.now(), furthest))
        stored.filter(value__lt=text).update(value=text)
    row, _ = stored.get_or_create(name=NAME, defaults={"value": _as_text(_first_date())})
    _last = StoredDate(datetime.fromisoformat(row.value), read_at)


def _first_date() -> datetime:
    """A database with no stored date starts from its last move, in case the clock is fast now."""
    expiry: datetime | None = Session.objects.aggregate(last=Max("expire_date"))["last"]
    last_move = expiry - timedelta(seconds=settings.SESSION_COOKIE_AGE) if expiry else None
    return max(MIN_DATE, min(timezone.now(), last_move or timezone.now()))


def _as_text(date: datetime) -> str:
    return date.isoformat(timespec="seconds")  # It is in UTC, so texts sort as dates do.
