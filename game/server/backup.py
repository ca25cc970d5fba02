"""Copy a live SQLite installation. The copy is itself a data folder."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from config.environment import DATABASE_FILE
from config.keys import write_keys


def back_up(database: Path, keys: list[str], target: Path) -> None:
    """The folder `target` appears complete or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".hearts-backup-") as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir(mode=0o700)
        _copy_database(database, draft / DATABASE_FILE)
        write_keys(draft, keys)
        if target.exists():
            target.rmdir()  # only ever an empty one
        draft.rename(target)


def _copy_database(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)  # one read transaction, which holds up no writer
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")
    with target.open("r+b") as file:
        os.fsync(file.fileno())
