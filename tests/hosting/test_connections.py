"""What gunicorn does with a client that lingers, and with a terminal that closes."""

import os
import signal
import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from game.lab.serving.browser import Browser
from game.lab.serving.server import MANAGE, TOP
from game.server import gunicorn_server
from game.web.hosting.search_middleware import THREADS
from tests.hosting.prepared import PreparedServer
from tests.hosting.visits import carries_on, mid_match

pytestmark = pytest.mark.slow


def test_clients_that_never_close_their_sockets_hold_up_nobody(tmp_path):
    # Here gunicorn's own wait for a client to close has no end, so one use of it hangs the test.
    waiting_for_ever = """
from gunicorn import util
from manage import main
util.close_graceful.__defaults__ = (3600, 65536)
main()
"""
    program = [sys.executable, "-c", waiting_for_ever]
    env = {"PYTHONPATH": str(TOP), "HEARTS_WORKERS": "1"}
    with PreparedServer(tmp_path, env=env, program=program) as server, ExitStack() as left_open:
        for _ in range(THREADS + 1):
            client = left_open.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.settimeout(30)
            client.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            with client.makefile("rb") as answer:
                assert answer.read().endswith(b"ok")
        mid_match(server)
    assert server.log.read_text() == ""


def test_a_refusal_reaches_a_client_that_is_still_sending(shared_server):
    headers = {"Connection": "close", "Content-Type": "multipart/form-data; boundary=b"}
    # Like a browser, this client reads nothing until it has sent everything.
    with closing(HTTPConnection("127.0.0.1", shared_server.port, timeout=30)) as client:
        client.request("POST", "/stats/load", bytes(20_000_000), headers)
        reply = client.getresponse()
        assert (reply.status, b"Load statistics" in reply.read()) == (413, True)


def test_closing_the_terminal_stops_the_server(tmp_path):
    # Whoever runs the tests may be ignoring the signal, and a child inherits that.
    heeding = "import signal, manage; signal.signal(signal.SIGHUP, signal.SIG_DFL); manage.main()"
    program, env = [sys.executable, "-c", heeding], {"PYTHONPATH": str(TOP)}
    with PreparedServer(tmp_path, program=program, env=env) as server:
        mid_match(server).browser.close()
        os.killpg(server.pid, signal.SIGHUP)
        assert server.wait() == 0
        with pytest.raises(ConnectionError):
            Browser(server.url).get("/healthz")


@pytest.mark.skipif(sys.platform != "linux", reason="lists the workers")
def test_under_nohup_the_server_and_its_workers_outlive_the_terminal(tmp_path):
    env = {"HEARTS_WORKERS": "1"}
    with PreparedServer(tmp_path, program=["nohup", *MANAGE], env=env) as server:
        player, workers = mid_match(server), server.workers()
        os.killpg(server.pid, signal.SIGHUP)
        player.finish_deal()
        carries_on(player, server)
        assert server.workers() == workers


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux pins a process")
@pytest.mark.parametrize(("workers", "cores", "chosen"), [(3, [2, 7], 6), (2, [], None)])
def test_a_worker_takes_a_free_core_only_if_each_can_have_one(
    monkeypatch, settings, workers, cores, chosen
):
    settings.WORKERS = workers
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {7, 2, 6})
    master = SimpleNamespace(WORKERS={core: SimpleNamespace(core=core) for core in cores})
    worker = SimpleNamespace(core=None)
    gunicorn_server._choose_core(master, worker)
    assert worker.core == chosen
