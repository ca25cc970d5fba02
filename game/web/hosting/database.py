"""Ready-made SQL for the rows that every tap touches, and the care of pooled connections.

Building a query with the ORM costs several times what running it does.
"""

from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

Value = str | int | datetime | None

LOST, SHUT_DOWN = "08", "57P"  # how PostgreSQL's codes for them begin


def fetch(sql: str, *values: Value) -> list[tuple[Any, ...]]:
    """The rows, as the driver gives them. Write `%s` for each value."""
    return _run(sql, values)[0]


def change(sql: str, *values: Value) -> int:
    """How many rows were written. For a compare-and-swap, none means that a rival won."""
    return _run(sql, values)[1]


def _run(sql: str, values: tuple[Value, ...]) -> tuple[list[tuple[Any, ...]], int]:
    database = connections[DEFAULT_DB_ALIAS]
    adapt = database.ops.adapt_datetimefield_value
    with database.cursor() as cursor, database.wrap_database_errors:
        driver = cursor.cursor  # Django's wrapper would look up each attribute again
        cursor.execute(sql, [adapt(v) if isinstance(v, datetime) else v for v in values])
        result = driver.fetchall() if driver.description else [], driver.rowcount
    release_connection()
    return result


def release_connection() -> None:
    """Call before waiting or thinking, because there are more threads than pooled connections.

    After a query by the ORM, a thread would otherwise keep one until its request ends.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and not database.in_atomic_block:
        database.close()


def replace_cut_connections(error: Exception) -> bool:
    """After a failure: had the database hung up, as when it restarts? Then try again.

    This spares each healthy request the round trip of asking first.
    """
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql":
        return False
    from psycopg import Error  # installed only for PostgreSQL
    from psycopg_pool import PoolTimeout

    # The connection cannot tell: after a transaction, Django has already taken another.
    cause = error.__cause__
    if not isinstance(cause, Error) or isinstance(cause, PoolTimeout):
        return False
    if not (cause.sqlstate or LOST).startswith((LOST, SHUT_DOWN)):
        return False
    database.close()
    database.pool.check()
    return True
