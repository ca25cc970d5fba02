"""Run any version's `manage.py` with SQLite at `synchronous=FULL`: `durable.py MANAGE ARGUMENT...`.

Older versions did not wait for the disk at each commit, which would flatter them in a comparison.
This file imports nothing of the game, because the version that it runs has its own.
"""

import runpy
import sys
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


def wait_for_the_disk(connection: BaseDatabaseWrapper, **_: Any) -> None:
    connection.connection.execute("PRAGMA synchronous=FULL")


if __name__ == "__main__":
    connection_created.connect(wait_for_the_disk)
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
