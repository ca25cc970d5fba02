"""What must be true of a SQLite database before it is served, copied or restored."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path


def files_of(database: Path) -> list[Path]:
    """The files that exist. A `-wal` holds the latest writes, and corrupts any other database."""
    beside = [database.with_name(database.name + ending) for ending in ("-wal", "-shm")]
    return [path for path in (database, *beside) if path.exists()]


def read_only_files(database: Path) -> list[Path]:
    """Ask before connecting: SQLite would give the other two files the database's permissions."""
    return [path for path in files_of(database) if not os.access(path, os.R_OK | os.W_OK)]


def check_integrity(database: Path) -> None:
    """Read every page, and match each index to its table. Raises `sqlite3.DatabaseError`."""
    with closing(sqlite3.connect(database)) as connection:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
