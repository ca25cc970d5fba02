"""gunicorn, and where we need it to behave otherwise. This cannot be imported on Windows.

The worker leans on the insides of gunicorn 27, which is why requirements.txt holds it there.
"""

import resource
import selectors
import signal
import socket
import sys
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers import gthread
from gunicorn.workers.gthread import TConn, ThreadWorker

from game.server.balance import Loads, keep_to_one_core
from game.server.cleanup import start_cleanup
from game.web.hosting.long_poll import WAITING_THREADS
from game.web.hosting.searches import THREADS
from game.web.stores.rooms import watcher

SHARED_MEMORY = Path("/dev/shm")
DRAIN_BYTES = 256 * 1024
CONNECTIONS = 4000  # in each worker. A person at a shared table has two: one waits, and one taps.
OTHER_FILES = 100  # the database's, and static ones on their way out
# How long a stopping worker keeps an idle connection. gunicorn would keep it for 2 s.
LINGER_SECONDS = 0.25
# How long the busier worker leaves a new connection to the others, before it takes it after all.
HESITATION_SECONDS = 0.01

_loads = Loads()


class Worker(ThreadWorker):  # type: ignore[misc]
    """Closing a socket with unread bytes can cut off the answer, so the client must close first.

    gunicorn's own worker waits for that with its main loop stopped, and so serves nobody.
    """

    slot = 0  # among the loads
    _hesitates_until = 0.0

    def accept(self, listener: socket.socket) -> None:
        now = time.monotonic()
        has_just_waited = now < self._hesitates_until + HESITATION_SECONDS
        if _loads.is_above_its_share(self.slot) and not has_just_waited:
            self._hesitates_until = now + HESITATION_SECONDS
            self.set_accept_enabled(False)
        else:
            self._hesitates_until = 0
            super().accept(listener)

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled and time.monotonic() >= self._hesitates_until)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        _loads.note(self.slot, self.nr_conns - len(self.keepalived_conns))
        if not self._accepting:
            timeout = min(timeout, HESITATION_SECONDS / 2)
        super().wait_for_and_dispatch_events(timeout)

    def handle_request(self, req: Any, conn: TConn) -> Any:
        if watcher.waiting >= watcher.max_waiters and _loads.is_above_its_share(self.slot):
            req.force_close()  # so that the page asks next where there is room
        return super().handle_request(req, conn)

    def run(self) -> None:
        try:
            super().run()
        finally:
            watcher.close()  # after Ctrl-C, Python waits for the pool's threads

    def _cap_keepalive(self, deadline: float) -> None:
        """Called once, as a graceful stop begins."""
        watcher.close()
        for conn in (*self.keepalived_conns, *self.pending_conns):
            conn.timeout = min(conn.timeout, deadline)

    def finish_request(self, conn: TConn, fs: Future[object]) -> None:
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
            return
        try:
            conn.sock.shutdown(socket.SHUT_WR)
        except OSError:
            self._close(conn)
            return
        # As an idle connection, which gunicorn closes when its time is up.
        conn.sock.setblocking(False)
        conn.set_timeout()
        if not self.alive:
            conn.timeout = time.monotonic() + LINGER_SECONDS
        self.keepalived_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(self._drain, conn))

    def _drain(self, conn: TConn, client: socket.socket) -> None:
        with suppress(OSError):
            if client.recv(DRAIN_BYTES):
                return
        self.poller.unregister(client)
        self.keepalived_conns.remove(conn)
        self._close(conn)

    def _close(self, conn: TConn) -> None:
        self.nr_conns -= 1
        conn.close()


class Master(Arbiter):  # type: ignore[misc]
    """Stops when its terminal closes, as other programs do. gunicorn would reload."""

    def __init__(self, app: BaseApplication) -> None:
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(app)

    def handle_hup(self) -> None:
        if not self._under_nohup:
            self.handle_term()


def _give_slot(master: Master, worker: Worker) -> None:
    worker.slot = _loads.free_slot(other.slot for other in master.WORKERS.values())


def _take_slot_back(master: Master, worker: Worker) -> None:
    _loads.vacate(worker.slot)


def _prepare_worker(worker: Worker) -> None:
    # gunicorn's handler for these takes its thread pool's lock, and hangs if the code that it
    # interrupts holds it. Ctrl-C still arrives, once: the master passes it on as SIGQUIT.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGQUIT, lambda number, frame: sys.exit(0))
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the master decides
    keep_to_one_core(worker.slot, settings.WORKERS)
    start_cleanup()


def _allow_files(wanted: int) -> int:
    """A shell usually allows 1,024 open files, and on macOS 256, unless a program asks for more."""
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, allowed), most))
    return allowed


def run(application: WSGIApplication, listener: socket.socket) -> None:
    connections = _allow_files(CONNECTIONS + OTHER_FILES) - OTHER_FILES
    watcher.max_waiters = min(settings.WAITING_THREADS or WAITING_THREADS, connections // 2)
    gthread.STOP_KEEPALIVE_LINGER = LINGER_SECONDS
    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": settings.WORKERS,
        # Threads, so that a slow phone or a browser's spare connection holds up nobody.
        "worker_class": Worker,
        "threads": THREADS + watcher.max_waiters,  # each is started when first needed
        "worker_connections": connections,
        "keepalive": 15,
        "graceful_timeout": 5,
        "loglevel": "warning",
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # proxy.py decides whom to believe
        "worker_tmp_dir": str(SHARED_MEMORY) if SHARED_MEMORY.is_dir() else None,
        "pre_fork": _give_slot,
        "child_exit": _take_slot_back,
        "post_worker_init": _prepare_worker,
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return application

    Master(Gunicorn()).run()
