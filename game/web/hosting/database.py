"""Raw SQL, for the few rows that every tap reads and writes.

Through the ORM, a session's read and write took 1.9 ms instead of 0.2.
"""

from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

Value = str | int | datetime | None


def fetch(sql: str, *values: Value) -> list[tuple[Any, ...]]:
    """The rows, as the driver gives them. Write `%s` for each value."""
    return _run(sql, values)[0]


def change(sql: str, *values: Value) -> int:
    """How many rows were written. For a compare-and-swap, none means that another write won."""
    return _run(sql, values)[1]


def _run(sql: str, values: tuple[Value, ...]) -> tuple[list[tuple[Any, ...]], int]:
    database = connections[DEFAULT_DB_ALIAS]
    adapt = database.ops.adapt_datetimefield_value
    with database.cursor() as cursor:
        cursor.execute(sql, [adapt(v) if isinstance(v, datetime) else v for v in values])
        result = cursor.fetchall() if cursor.description else [], cursor.rowcount
    release_connection()
    return result


def release_connection() -> None:
    """Return a PostgreSQL connection to its pool, which has fewer than there are threads.

    Call this before waiting or searching. Django would keep the connection until the request ends.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and not database.in_atomic_block:
        database.close()
