"""Run the application on a listening socket: with gunicorn, or on Windows with waitress."""

import gc
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings

from game.server.startup import prepared_application


def load_application() -> WSGIApplication:
    """Load once, before workers fork: they share the memory and are ready at once."""
    application = prepared_application()
    import_module(settings.ROOT_URLCONF)
    gc.freeze()  # So that collections in a worker do not copy the shared pages.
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
