"""Accidents to the data folder, and the way back from each."""

import os
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import MANAGE
from tests.hosting.prepared import PreparedServer
from tests.hosting.programs import bound_by_permissions
from tests.hosting.visits import carries_on, fetch_all_that_is_named, mid_match, only_line

pytestmark = pytest.mark.slow


def zero_root_page(database, name):
    with closing(sqlite3.connect(database, isolation_level=None)) as live:
        (page,) = live.execute("SELECT rootpage FROM sqlite_master WHERE name=?", [name]).fetchone()
        (size,) = live.execute("PRAGMA page_size").fetchone()
        live.execute("UPDATE game_secret SET value = 'so that readers drop their caches'"
                     " WHERE name = 'serving-key'")  # fmt: skip
        assert live.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.parametrize("part", ["django_session", "sqlite_autoindex_django_session_1"])
def test_damage_is_a_503_and_then_a_refusal_to_start_that_say_how_to_restore(server, part):
    player = mid_match(server)
    zero_root_page(server.database, part)
    for path in ("/healthz", "/"):
        reply = player.browser.get(path)
        assert (reply.status, "hearts restore" in reply.text) == (503, True)
    assert "hearts restore" in server.log.read_text()
    server.kill()
    assert re.search("damaged.*hearts restore", only_line(server.run("serve", "--port", "0")))


def test_a_backup_is_restored_over_a_killed_server_whose_files_are_kept(server, tmp_path):
    early = mid_match(server)
    assert server.run("backup", "monday").returncode == 0
    late = mid_match(server)
    assert "Stop it first" in only_line(server.run("restore", "monday"))
    server.kill()
    assert (server.data / "hearts.sqlite3-wal").stat().st_size > 0
    assert server.run("restore", "monday").returncode == 0
    server.start()
    carries_on(early, server)
    late.browser.close()
    assert late.look().phase == "start"

    server.kill()
    (replaced,) = server.data.glob("replaced-*")
    assert server.run("restore", str(replaced)).returncode == 0
    server.start()
    carries_on(late, server)


def test_an_emptied_key_file_stops_the_server_and_a_restore_mends_it(server):
    player = mid_match(server)
    assert server.run("backup", "monday").returncode == 0
    server.kill()
    (server.data / "secret_key").write_text("")
    assert re.search("is empty.*hearts restore", only_line(server.run("serve", "--port", "0")))
    assert server.run("restore", "monday").returncode == 0
    server.start()
    carries_on(player, server)


def test_a_restore_can_be_undone_when_the_key_comes_from_the_environment(tmp_path):
    with PreparedServer(tmp_path, env={"HEARTS_SECRET_KEY": "given"}) as server:
        assert server.run("backup", "monday").returncode == 0
        late = mid_match(server)
    assert server.run("restore", "monday").returncode == 0
    (replaced,) = server.data.glob("replaced-*")
    assert server.run("restore", str(replaced)).returncode == 0
    with server:
        carries_on(late, server)


def test_a_backup_fills_an_empty_folder_whose_parent_is_read_only(tmp_path):
    server = PreparedServer(tmp_path, program=bound_by_permissions(MANAGE))
    disk = tmp_path / "mounts" / "disk"
    disk.mkdir(parents=True)
    disk.parent.chmod(0o555)
    assert server.run("backup", str(disk)).stderr == ""
    modes = {path.name: path.stat().st_mode & 0o777 for path in disk.iterdir()}
    assert modes == {"hearts.sqlite3": 0o600, "secret_key": 0o600}
    assert server.run("restore", str(disk)).returncode == 0


def test_a_backup_that_fails_leaves_its_folder_empty(tmp_path):
    server = PreparedServer(tmp_path)
    zero_root_page(server.database, "django_session")
    assert "No backup was made" in only_line(server.run("backup", "monday"))
    assert not list((tmp_path / "monday").iterdir())


@pytest.mark.django_db
def test_sqlite_has_a_write_on_the_disk_before_it_returns():
    if connection.vendor != "sqlite":
        pytest.skip("this run is on PostgreSQL")
    full = 2
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (full,)


@pytest.mark.parametrize("content", [None, "", "not a database" * 100])
def test_a_backup_that_is_none_replaces_nothing(tmp_path, content):
    server, backup = PreparedServer(tmp_path), tmp_path / "monday"
    backup.mkdir()
    (backup / "secret_key").write_text("key")
    if content is not None:
        (backup / "hearts.sqlite3").write_text(content)
    before = server.database.read_bytes()
    assert "monday" in only_line(server.run("restore", "monday"))
    assert server.database.read_bytes() == before
    assert not list(server.data.glob("replaced-*"))


def test_a_match_is_there_again_when_its_data_folder_is(server):
    player = mid_match(server)
    real = server.env["HEARTS_DATA_DIR"]
    server.env["HEARTS_DATA_DIR"] = str(PreparedServer(server.folder / "wrong").data)
    server.restart()
    player.browser.close()
    WebPlayer(player.browser).tap()
    server.env["HEARTS_DATA_DIR"] = real
    server.restart()
    carries_on(player, server)


def test_two_servers_on_one_host_each_keep_their_match(server, shared_server):
    first = mid_match(server)
    first.browser.point_at(shared_server.url)
    second = WebPlayer(first.browser)
    second.tap()
    for _ in range(2):
        carries_on(first, server)
        carries_on(second, shared_server)


def test_read_only_files_are_all_named_and_making_them_writable_is_enough(tmp_path):
    server = PreparedServer(tmp_path, program=bound_by_permissions(MANAGE))
    with server:
        player = mid_match(server)
    files = list(server.data.glob("hearts.sqlite3*"))
    assert len(files) == 3
    for file in files:
        file.chmod(0o400)
    named = only_line(server.run("serve", "--port", "0")).removesuffix(".").split()
    assert set(map(str, files)) <= set(named)
    for file in files:
        file.chmod(0o600)
    with server:
        carries_on(player, server)


def test_a_start_on_a_read_only_database_leaves_no_read_only_file_behind(tmp_path):
    server = PreparedServer(tmp_path, program=bound_by_permissions(MANAGE))
    with closing(sqlite3.connect(server.database)) as database:  # as a clean stop leaves it
        database.execute("PRAGMA wal_checkpoint")
    server.database.chmod(0o400)
    assert str(server.database) in only_line(server.run("serve", "--port", "0"))
    server.database.chmod(0o600)
    with server:
        mid_match(server)


def test_deleted_static_files_are_collected_again_and_whole_ones_are_not(tmp_path):
    server = PreparedServer(tmp_path)
    stamp = server.data / "static" / "collected.sha256"
    os.utime(stamp, (0, 0))
    with server:
        assert stamp.stat().st_mtime == 0
    shutil.rmtree(server.data / "static" / "css")
    with server:
        replies = fetch_all_that_is_named(Browser(server.url))
    assert {reply.status for address, reply in replies.items() if ".css" in address} == {200}
