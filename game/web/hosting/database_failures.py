"""What an error from the database means, and how the connections recover from it."""

from enum import Enum, auto
from typing import Any

from django.db import DatabaseError, InterfaceError, OperationalError, connection

# PostgreSQL's error codes, or how they begin.
CONNECTION_LOST, SHUT_DOWN, CANCELLED, READ_ONLY, CORRUPT = "08", "57P", "57014", "25006", "XX"


class Failure(Enum):
    DISCONNECTED = auto()  # As after a restart. A new connection may work at once.
    UNANSWERED = auto()
    READ_ONLY = auto()
    UNAVAILABLE = auto()  # Locked, full, or out of connections.
    DAMAGED = auto()


def failure_of(error: BaseException) -> Failure | None:
    """None if the error is not the database's fault."""
    if connection.vendor == "postgresql" and (failure := _postgresql_failure(error.__cause__)):
        return failure
    if isinstance(error, OperationalError | InterfaceError):
        return Failure.UNAVAILABLE
    if type(error) is DatabaseError and error.__cause__:  # SQLite has no subclass for damage.
        return Failure.DAMAGED
    return None


def _postgresql_failure(cause: BaseException | None) -> Failure | None:
    import psycopg  # These are installed only for PostgreSQL.
    from psycopg_pool import PoolTimeout

    if not isinstance(cause, psycopg.Error) or isinstance(cause, PoolTimeout):
        return None
    if cause.sqlstate is None:  # The driver itself raised it.
        is_lost = isinstance(cause, psycopg.OperationalError | psycopg.InterfaceError)
        return Failure.DISCONNECTED if is_lost else None
    if cause.sqlstate.startswith((CONNECTION_LOST, SHUT_DOWN)):
        return Failure.DISCONNECTED
    if cause.sqlstate.startswith(CORRUPT):
        return Failure.DAMAGED
    return {CANCELLED: Failure.UNANSWERED, READ_ONLY: Failure.READ_ONLY}.get(cause.sqlstate)


def recover_from(failure: Failure | None) -> None:
    """After a restart or a failover, the pool's other connections are as useless as this one.

    Replacing them now spares every healthy request the round trip of checking its connection.
    """
    if failure in (Failure.DISCONNECTED, Failure.UNANSWERED, Failure.READ_ONLY):
        database: Any = connection  # Only PostgreSQL's has a pool.
        database.close()
        database.pool.drain()
