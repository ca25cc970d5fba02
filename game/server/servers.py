"""Run the application on a listening socket: with gunicorn, or on Windows with waitress."""

import gc
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings

from game.server import allocator
from game.server.startup import prepared_application
from game.web.hosting.searches import THREADS
from game.web.hosting.thread_slots import limit_working_threads


def load_application() -> WSGIApplication:
    """Load once, before workers fork: they share the memory and are ready at once."""
    allocator.share_one_heap()
    application = limit_working_threads(prepared_application(), THREADS)
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    allocator.return_free_memory()
    return application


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
