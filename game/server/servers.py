"""Run the application on a listening socket: with gunicorn, or on Windows with waitress."""

import gc
import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings

from game.server import allocator
from game.server.startup import prepared_application
from game.server.sweep import start_sweeping
from game.web.hosting.desks import at_desks
from game.web.hosting.guards import MAX_UPLOAD_BYTES
from game.web.hosting.limits import THREADS
from game.web.stores.parties import lookout

# A tap gives up the interpreter at each query and socket call, and must then wait this long
# behind a thread that is searching. Python's default is 5 ms.
SWITCH_SECONDS = 0.001
WAITRESS_CONNECTIONS = 500  # select() on Windows takes 512 sockets
WAITRESS_WAITING = 200  # each has a second connection for taps, and solo players need some too


def load_application() -> WSGIApplication:
    """Load once, before workers fork: they share the memory and are ready at once."""
    allocator.share_one_heap()
    application = at_desks(prepared_application(), THREADS)
    import_module(settings.ROOT_URLCONF)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    allocator.return_free_memory()
    return application


def run_gunicorn(application: WSGIApplication, listener: socket.socket) -> None:
    from game.server import gunicorn_server  # cannot be imported on Windows

    gunicorn_server.run(application, listener)


def run_waitress(application: WSGIApplication, listener: socket.socket) -> None:
    import waitress  # installed only on Windows

    lookout.room = min(settings.WAITING_THREADS or WAITRESS_WAITING, WAITRESS_WAITING)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _stop_waitress)
    start_sweeping()
    waitress.serve(
        application,
        sockets=[listener],
        threads=THREADS + lookout.room,
        connection_limit=WAITRESS_CONNECTIONS,
        channel_timeout=15,  # for an idle connection, as under gunicorn
        cleanup_interval=5,
        channel_request_lookahead=1,  # or it would not notice that a waiting client has gone
        max_request_body_size=4 * MAX_UPLOAD_BYTES,  # it reads a body before our guard can refuse
        clear_untrusted_proxy_headers=False,  # proxy.py decides whom to believe
    )


def _stop_waitress(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_DFL)  # a second one ends it at once
    lookout.close()  # waitress waits for its threads
    sys.exit(0)


SERVERS: dict[str, Callable[[WSGIApplication, socket.socket], None]] = {
    "gunicorn": run_gunicorn,
    "waitress": run_waitress,
}


def usual_server() -> str:
    return "waitress" if sys.platform == "win32" else "gunicorn"
