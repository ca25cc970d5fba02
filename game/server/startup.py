"""Prepare the socket, the database and the static files. Each failure is explained in a line."""

import errno
import os
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.server import rotation
from game.server.charset import utf8_only
from game.server.sqlite import check_integrity, read_only_files
from game.server.static import collect_if_changed
from game.server.sub_path import check_sub_path
from game.web.hosting import expiry_clock
from game.web.hosting.database_failures import Failure, failure_of

SERVING_LOCK = "serving.lock"
BACKLOG = 2048
SILENCE_SECONDS = 60
# The id of an advisory lock. Never use b"hearts": PgBouncer may hold that from an earlier release.
MIGRATION_LOCK = int.from_bytes(b"hearts2")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        reason = getattr(error, "errno", None)
        if reason == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        elif reason == errno.EACCES:
            advice = f"This user may not listen on port {port}. Choose one above 1023 with --port."
        else:
            advice = f"Cannot listen on {host!r}. Give --host one of this machine's addresses."
        raise CommandError(advice) from None
    # Set now, or a browser that connects before the workers are up waits 40 ms on every answer.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_DEFER_ACCEPT"):
        # Browsers open spare connections and send nothing. gunicorn would give each a thread for
        # 5 s, and take that long to stop.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, SILENCE_SECONDS)
    return listener


def prepared_application() -> WSGIApplication:
    """Bring the database and the static files up to date. WhiteNoise lists them as it loads."""
    with explained_failures(), (settings.DATA_DIR / "startup.lock").open("w") as lock:
        TemporaryFile(dir=settings.DATA_DIR).close()
        locks.lock(lock, locks.LOCK_EX)  # Several servers may share the folder.
        # Never closed: it tells the restore command that a server or a worker is alive.
        serving = os.open(settings.DATA_DIR / SERVING_LOCK, os.O_RDWR | os.O_CREAT, 0o600)
        locks.lock(serving, locks.LOCK_SH)
        rotation.keys_in_use()
        if connection.vendor == "sqlite":
            _check_sqlite(Path(connection.settings_dict["NAME"]))
        _migrate()
        rotation.note_serving_key()  # This also proves that the database can be written.
        expiry_clock.advance()
        collect_if_changed()
    check_sub_path()
    return utf8_only(get_wsgi_application())


@contextmanager
def explained_failures() -> Iterator[None]:
    """Turn a failure of the data folder or the database into a line of advice."""
    # A pool would hide the reason behind a timeout, and its threads would not survive a fork.
    options = connection.settings_dict["OPTIONS"]
    connection.settings_dict["OPTIONS"] = {k: v for k, v in options.items() if k != "pool"}
    try:
        yield
    except OSError as error:
        raise CommandError(
            f"Cannot write to {error.filename or settings.DATA_DIR} ({error.strerror}). "
            "Fix that, or set HEARTS_DATA_DIR to a folder that this user can write to."
        ) from None
    except (Error, sqlite3.Error) as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database ({reason}). {_advice(error)}") from None
    finally:
        # Workers must not inherit a connection.
        connection.close()
        connection.settings_dict["OPTIONS"] = options


def _advice(error: Exception) -> str:
    if failure_of(error) is Failure.READ_ONLY:
        return "It is read-only. Set DATABASE_URL to the primary server, or let it be written to."
    if connection.vendor != "sqlite":
        return "Check DATABASE_URL, and that PostgreSQL is running."
    database = connection.settings_dict["NAME"]
    if type(error) in (DatabaseError, sqlite3.DatabaseError):
        return f"{database} is damaged. To restore a backup, run: hearts restore FOLDER"
    return f"Check that {database} is writable, or restore a backup: hearts restore FOLDER"


def _check_sqlite(database: Path) -> None:
    if files := read_only_files(database):
        raise CommandError(
            f"Cannot use the database. Let this user write to {' and '.join(map(str, files))}."
        )
    check_integrity(database)


def _migrate() -> None:
    """Apply one migration at a time, looking again for the next once the lock is held."""
    while True:
        with _migration_lock():
            executor = MigrationExecutor(connection)
            plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
            if not plan:
                return
            migration, _is_backwards = plan[0]
            executor.migrate([(migration.app_label, migration.name)])


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Several machines may start at once on one PostgreSQL.

    The lock ends with the transaction, because PgBouncer gives a session to other clients.
    """
    if connection.vendor == "sqlite":  # The data folder is already locked.
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield
