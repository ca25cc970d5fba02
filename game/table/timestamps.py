"""Times as they are stored: whole milliseconds since 1970."""

import time
from datetime import UTC, date, datetime

TimestampMs = int
DAY = 24 * 60 * 60 * 1000


def now() -> TimestampMs:
    return time.time_ns() // 1_000_000


def day_of(at: TimestampMs) -> date:
    return datetime.fromtimestamp(at // 1000, UTC).date()
