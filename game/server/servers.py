"""Run the application on a listening socket: with gunicorn, or on Windows with waitress."""

import gc
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries

from game.server import allocator
from game.server.startup import prepared_application
from game.web.hosting.searches import THREADS
from game.web.hosting.thread_slots import limit_working_threads


def load_application() -> WSGIApplication:
    """Load once, before workers fork: they share the memory and are ready at once."""
    allocator.share_one_heap()
    application = limit_working_threads(prepared_application(), THREADS)
    import_module(settings.ROOT_URLCONF)
    _skip_idle_chores()
    gc.freeze()
    allocator.return_free_memory()
    return application


def _skip_idle_chores() -> None:
    """No query is logged, no cache is used, and each connection is checked after its request."""
    request_started.disconnect(reset_queries)
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_caches)


def run_gunicorn(application: WSGIApplication, listener: socket.socket) -> None:
    from game.server import gunicorn_server  # cannot be imported on Windows

    gunicorn_server.run(application, listener)


def run_waitress(application: WSGIApplication, listener: socket.socket) -> None:
    from game.server import waitress_server  # installed only on Windows

    waitress_server.run(application, listener)


SERVERS: dict[str, Callable[[WSGIApplication, socket.socket], None]] = {
    "gunicorn": run_gunicorn,
    "waitress": run_waitress,
}


def usual_server() -> str:
    return "waitress" if sys.platform == "win32" else "gunicorn"
