import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urljoin

import pytest

from config.environment import public_url
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import TOP, Server
from game.server import banner, servers, startup
from game.server.sub_path import check_sub_path
from game.web.hosting import network
from tests.hosting.prepared import PreparedServer
from tests.hosting.visits import carries_on, fetch_all_that_is_named, mid_match, only_line


def test_a_busy_port_stops_start_up_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = Server(tmp_path).run("serve", "--port", str(taken.getsockname()[1]))
    assert re.search("is in use.*--port", only_line(result))


def test_an_unwritable_data_folder_stops_start_up_with_one_line(tmp_path):
    (tmp_path / "file").touch()
    server = Server(tmp_path, env={"HEARTS_DATA_DIR": str(tmp_path / "file" / "data")})
    assert re.search("Cannot write.*HEARTS_DATA_DIR", only_line(server.run("serve", "--port", "0")))


def test_a_malformed_setting_stops_start_up_with_one_line(tmp_path):
    server = Server(tmp_path, env={"HEARTS_URL": "example.org"})
    assert only_line(server.run("serve", "--port", "0")).startswith("HEARTS_URL is 'example.org'")


def test_a_damaged_database_stops_start_up_and_is_left_alone(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    server.database.write_text("not a database" * 100)
    assert "restore a backup" in only_line(server.run("serve", "--port", "0"))
    assert server.database.read_text() == "not a database" * 100


def test_a_command_that_stores_nothing_makes_no_data_folder(tmp_path):
    server = Server(tmp_path)
    assert server.run("bot", "--help").returncode == 0
    assert not server.data.exists()


def test_the_deployment_check_is_clean_under_an_https_url(tmp_path):
    server = Server(tmp_path, env={"HEARTS_URL": "https://example.org/hearts"})
    result = server.run("check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_is_quiet_and_a_restart_resumes_the_position(server, stop):
    player = mid_match(server)
    player.browser.close()
    os.killpg(server.pid, stop)  # as systemd and a terminal do
    assert server.wait() == 0
    assert server.log.read_text() == ""
    server.restart()
    carries_on(player, server)


def test_a_worker_quits_on_ctrl_c_while_its_thread_pool_is_locked(tmp_path):
    interrupted_with_the_lock_held = """
import os, signal
from gunicorn.workers.gthread import ThreadWorker
from manage import main

def enqueue_req(worker, connection):
    with worker.tpool._shutdown_lock:
        os.killpg(0, signal.SIGINT)
        signal.pause()

ThreadWorker.enqueue_req = enqueue_req
main()
"""
    program = [sys.executable, "-c", interrupted_with_the_lock_held]
    env = {"PYTHONPATH": str(TOP), "HEARTS_WORKERS": "1"}
    with PreparedServer(tmp_path, env=env, program=program) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as visitor:
            visitor.sendall(b"GET")
            assert server.wait() == 0
        assert server.log.read_text() == ""


def test_an_oversized_body_is_refused_before_it_is_sent(shared_server):
    player = mid_match(shared_server)
    refused = player.browser.request("POST", "/", {"Content-Length": str(2**30)})
    assert (refused.status, "64 KB" in refused.text) == (413, True)
    carries_on(player, shared_server)


def test_a_crash_reaches_stderr_with_its_traceback_but_not_its_link(server):
    player = WebPlayer(Browser(server.url))
    player.finish_deal()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute(
            "CREATE TRIGGER crash BEFORE INSERT ON game_cachedanalysis "
            "BEGIN SELECT RAISE(ABORT, 'cannot keep QS'); END"
        )
    assert player.browser.post(f"{player.table.review}judge/", player.table.hidden).status == 500
    log = server.log.read_text()
    assert "Traceback" in log
    assert "IntegrityError: cannot keep **" in log
    assert player.table.review not in log
    assert player.browser.cookies["hearts_sessionid"] not in log


def test_the_dockerfiles_health_check_passes_only_while_the_server_is_up(server):
    dockerfile = (TOP / "deploy" / "Dockerfile").read_text()
    _python, *arguments = json.loads(re.search(r'CMD (\["python".*)', dockerfile)[1])
    check = [sys.executable, *(word.replace("8000", str(server.port)) for word in arguments)]
    assert subprocess.run(check).returncode == 0
    server.kill()
    assert subprocess.run(check, capture_output=True).returncode != 0


def test_the_server_removes_expired_sessions_by_itself(server):
    player = mid_match(server)
    server.kill()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("UPDATE django_session SET expire_date = '2020-01-01 00:00:00'")
        server.start()
        player.browser.close()
        # Each look gives the cleanup, which starts with the workers, a moment more.
        assert any(
            player.look() and not database.execute("SELECT 1 FROM django_session").fetchall()
            for _ in range(1000)
        )


def test_every_file_that_the_table_names_is_hashed_compressed_and_kept(shared_server):
    replies = fetch_all_that_is_named(Browser(shared_server.url))
    assert {address: reply.status for address, reply in replies.items()} == dict.fromkeys(
        replies, 200
    )
    files = {address: reply for address, reply in replies.items() if "/static/" in address}
    assert sum(address.endswith(".js") for address in files) > 2
    for address, reply in files.items():
        assert "immutable" in reply.headers["Cache-Control"], address
        assert (
            address.endswith(".png") or "Content-Encoding" in reply.headers or len(reply.body) < 500
        )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can hold them back")
def test_a_silent_connection_is_not_handed_to_a_worker():
    with startup.listen("127.0.0.1", 0) as listener:
        address = listener.getsockname()
        with socket.create_connection(address), socket.create_connection(address) as talker:
            talker.sendall(b"GET")
            accepted, peer = listener.accept()
            accepted.close()
            assert peer == talker.getsockname()


def test_a_connection_made_before_the_workers_are_up_is_answered_without_delay():
    with startup.listen("127.0.0.1", 0) as listener, socket.socket() as early:
        early.connect(listener.getsockname())
        early.sendall(b"GET")
        with listener.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_djangos_own_collectstatic_works(tmp_path):
    server = Server(tmp_path)
    assert server.run("collectstatic", "--no-input").stderr == ""
    assert (server.data / "static" / "staticfiles.json").exists()


def test_another_wsgi_server_can_serve_a_hand_from_an_empty_data_folder(tmp_path):
    script = (
        "from wsgiref.simple_server import make_server\n"
        "from config.wsgi import application\n"
        "server = make_server('127.0.0.1', 0, application)\n"
        "print(f'http://127.0.0.1:{server.server_port}/', flush=True)\n"
        "server.serve_forever()"
    )
    program = [sys.executable, "-c", script]
    with Server(tmp_path, program=program, env={"PYTHONPATH": str(TOP)}) as server:
        player = WebPlayer(Browser(server.url))
        player.finish_deal()
        assert {reply.status for reply in fetch_all_that_is_named(player.browser).values()} == {200}


def test_windows_gets_waitress(monkeypatch):
    assert servers.usual_server() == "gunicorn"
    monkeypatch.setattr(sys, "platform", "win32")
    assert servers.usual_server() == "waitress"


def test_waitress_serves_a_hand_where_gunicorn_cannot_be_imported(tmp_path):
    pytest.importorskip("waitress")
    (tmp_path / "gunicorn.py").write_text("raise ImportError")
    env = {"PYTHONPATH": str(tmp_path)}
    with PreparedServer(tmp_path, "--server", "waitress", env=env) as server:
        player = WebPlayer(Browser(server.url), htmx=False)
        player.finish_deal()
        assert player.browser.get("/healthz").headers["Server"] == "waitress"
        assert {reply.status for reply in fetch_all_that_is_named(player.browser).values()} == {200}


def test_serving_the_network_shows_the_address_for_phones_and_its_qr_code(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.20")
    text = banner.banner("0.0.0.0", 8000, encoding="utf-8")
    assert "http://127.0.0.1:8000/" in text
    assert "http://192.168.1.20:8000/" in text
    assert "█" in text
    assert banner.banner("0.0.0.0", 8000, encoding="cp1252").isascii()
    assert "192.168" not in banner.banner("127.0.0.1", 8000, encoding="utf-8")


def test_serving_the_network_without_one_says_so(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    monkeypatch.setattr(banner, "in_container", lambda: False)
    assert "No network was found" in banner.banner("0.0.0.0", 8000, encoding="utf-8")


def test_a_container_shows_no_address_of_its_own_but_the_public_ones_code(
    monkeypatch, settings, tmp_path
):
    monkeypatch.setattr(network, "CONTAINER_MARKS", [tmp_path])
    text = banner.banner("0.0.0.0", 8000, encoding="utf-8")
    assert ("Set HEARTS_URL" in text, "█" in text) == (True, False)
    settings.PUBLIC_URL = public_url({"HEARTS_URL": "http://192.168.1.20:8000"})
    assert "█" in banner.banner("0.0.0.0", 8000, encoding="utf-8")


@pytest.mark.parametrize("path", ["/daily", "/stats", "/hand", "/static", "/friends", "/carry-on"])
def test_a_sub_path_that_is_also_a_page_draws_a_warning(settings, caplog, path):
    settings.PUBLIC_URL = public_url({"HEARTS_URL": f"http://example.org{path}-club"})
    check_sub_path()
    assert not caplog.text
    settings.PUBLIC_URL = public_url({"HEARTS_URL": f"http://example.org{path}"})
    check_sub_path()
    assert "HEARTS_PROXY_SUB_PATH" in caplog.text


@pytest.mark.parametrize(("way", "front"), [("stripped", ""), ("kept", "/daily"), ("", "/daily")])
def test_under_the_sub_path_daily_each_table_is_itself(tmp_path, way, front):
    server = PreparedServer(tmp_path, env={"HEARTS_URL": "http://example.org/daily"})
    server.env["HEARTS_PROXY_SUB_PATH"] = way
    with server:
        for table in ("/", "/daily/"):
            player = WebPlayer(Browser(urljoin(server.url, front + table)))
            assert player.table.action == f"/daily{table}"
    assert ("HEARTS_PROXY_SUB_PATH" in server.log.read_text()) == (not way)


@pytest.mark.parametrize(
    ("parameter", "query"),
    [
        ("charset=hex", "a=%41"),
        ("charset=idna", "a=%41"),
        ("charset=utf-8", "&" * 2000),
    ],
    ids=["hex", "idna", "too many fields"],
)
def test_a_request_that_django_cannot_even_make_is_a_bad_one(shared_server, parameter, query):
    kind = {"Content-Type": f"application/x-www-form-urlencoded; {parameter}"}
    assert Browser(shared_server.url).get(f"/stats/?{query}", kind).status == 400
