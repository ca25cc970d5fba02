"""A thread works only at a desk, and leaves it to wait. The database connection goes with the desk.

A server has hundreds of threads so that people can wait. If all could work at once, none would
finish soon, and each would keep a SQLite connection, with its cache and its open files.
"""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from queue import LifoQueue
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from game.web.hosting.database import release_connection

Desks = LifoQueue[BaseDatabaseWrapper]  # the one last used has the warmest cache


class _Thread(threading.local):
    desks: Desks | None = None  # none under a server of the host's own


_thread = _Thread()


def limit_working_threads(application: WSGIApplication, count: int) -> WSGIApplication:
    desks = Desks()
    for _ in range(count):
        database = connections.create_connection(DEFAULT_DB_ALIAS)  # connects when first used
        database.inc_thread_sharing()
        desks.put(database)

    def seated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _sit(desks)
        try:
            return application(environ, start_response)
        finally:
            _rise()

    return seated


@contextmanager
def slot_released() -> Iterator[None]:
    desks = _rise()
    try:
        yield
    finally:
        if desks:
            _sit(desks)


def _sit(desks: Desks) -> None:
    connections[DEFAULT_DB_ALIAS] = desks.get()
    _thread.desks = desks


def _rise() -> Desks | None:
    desks, _thread.desks = _thread.desks, None
    try:
        release_connection()
    finally:
        if desks:
            desks.put(connections[DEFAULT_DB_ALIAS])
            del connections[DEFAULT_DB_ALIAS]
    return desks
