"""A second opinion on the time, so that a wrong clock deletes nothing.

The database keeps a date of its own. It never goes back, and it follows the machine's clock
forwards at no more than twice the speed at which a server's running time passes. A row is dated
by the later of the two, and expires by the earlier.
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
CATCH_UP = 2
# This code is newer, so a clock that says less has lost its battery.
MIN_DATE = datetime(2026, 1, 1, tzinfo=UTC)


class Reckoning(NamedTuple):
    date: datetime
    made: float  # by time.monotonic()


_last: Reckoning | None = None


def earliest_now() -> datetime:
    """What has expired by this time has really expired."""
    return min(timezone.now(), _last.date) if _last else timezone.now()


def latest_now() -> datetime:
    """Date by this whatever will expire."""
    return max(timezone.now(), _last.date) if _last else timezone.now()


def advance() -> None:
    """Move the database's date on. A server does so as it starts, and before each sweep."""
    global _last
    kept = SiteValue.objects.filter(name=NAME)
    made = time.monotonic()
    if _last:
        reach = _last.date + timedelta(seconds=CATCH_UP * (made - _last.made))
        text = _as_text(min(timezone.now(), reach))
        kept.filter(value__lt=text).update(value=text)
    row = kept.first()
    if row is None:
        row, _ = kept.get_or_create(name=NAME, defaults={"value": _as_text(_first_date())})
    _last = Reckoning(datetime.fromisoformat(row.value), made)


def _first_date() -> datetime:
    """In a database from before this date was kept, the last move is the best witness."""
    expiry: datetime | None = Session.objects.aggregate(last=Max("expire_date"))["last"]
    last_move = expiry - timedelta(seconds=settings.SESSION_COOKIE_AGE) if expiry else None
    return max(MIN_DATE, min(timezone.now(), last_move or timezone.now()))


def _as_text(date: datetime) -> str:
    return date.isoformat(timespec="seconds")  # in UTC, so the texts sort as the dates do
