import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle

import pytest

from game.lab.serving import faults
from game.lab.serving.browser import Browser
from game.lab.serving.friend import seat_friends
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import TOP
from tests.hosting.middleboxes import Relay, pgbouncer
from tests.hosting.postgres import Postgres
from tests.hosting.prepared import PreparedServer
from tests.hosting.visits import carries_on, days_cards, mid_match, only_line
from tests.hosting.waiting import assert_woken_by, held, holding, play

pytestmark = pytest.mark.slow

psycopg = pytest.importorskip("psycopg")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def machines(postgres, tmp_path_factory):
    """Two servers that share only the key and the database, and migrate it at the same time."""
    env = {"DATABASE_URL": postgres.url, "HEARTS_SECRET_KEY": "shared"}
    pair = [PreparedServer(tmp_path_factory.mktemp("machine"), env=env) for _ in range(2)]
    try:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(PreparedServer.start, pair))
        yield pair
    finally:
        for machine in pair:
            machine.kill()


def test_a_match_can_alternate_between_two_servers(machines):
    player = WebPlayer(Browser(machines[0].url), target="50")
    turns = cycle(machines)
    while player.table.phase != "match-over":
        player.browser.point_at(next(turns).url)
        player.tap()
    assert not any(machine.database.exists() for machine in machines)


def test_two_servers_deal_the_same_days_cards(machines):
    assert days_cards(machines[0]) == days_cards(machines[1])


def test_a_burst_of_taps_makes_one_move(machines):
    assert "each burst made one move" in faults.bursts(machines[0], count=10)


def test_a_restart_of_the_database_between_taps_goes_unnoticed(postgres, machines):
    player = mid_match(machines[0])
    postgres.stop()
    postgres.start()
    player.finish_deal()
    carries_on(player, machines[1])


def test_a_restart_goes_unnoticed_by_a_request_that_begins_with_a_transaction(postgres, tmp_path):
    env = {"DATABASE_URL": postgres.url, "HEARTS_SECRET_KEY": "shared", "HEARTS_WORKERS": "1"}
    with PreparedServer(tmp_path, env=env) as server:
        mid_match(server)
        postgres.stop()
        postgres.start()
        (host,) = asyncio.run(seat_friends([server.url]))
    assert host.table.phase == "pass"


def test_while_the_database_is_down_the_servers_say_so_and_then_recover(postgres, machines):
    player = mid_match(machines[0])
    postgres.stop()
    try:
        tap = player.browser.post(player.table.action, player.choose(), player.headers)
        assert (tap.status, player.browser.get("/healthz").status) == (503, 503)
        assert "Try again" in tap.text
        late_starter = machines[0].run("serve", "--port", "0")
        (line,) = late_starter.stderr.splitlines()
        assert "Check DATABASE_URL" in line
    finally:
        postgres.start()
    for machine in machines:
        carries_on(player, machine)
        assert player.browser.get("/healthz").status == 200


def test_a_locked_table_is_a_503_and_then_play_goes_on(postgres, machines):
    player = mid_match(machines[0])
    with psycopg.connect(postgres.url) as rival:
        rival.execute("LOCK TABLE django_session")
        tap = player.browser.post(player.table.action, player.choose(), player.headers)
    assert (tap.status, "Retry-After" in tap.headers) == (503, True)
    carries_on(player, machines[0])


def new_database(postgres, name, port=None):
    """The environment of a server that uses it, through `port` if that is given."""
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    url = f"postgres://hearts@127.0.0.1:{port or postgres.port}/{name}"
    return {"DATABASE_URL": url, "HEARTS_SECRET_KEY": "shared", "HEARTS_WORKERS": "1"}


def tap_and_health(player):
    tap = player.browser.post(player.table.action, player.choose(), player.headers)
    return tap, player.browser.get("/healthz")


def test_behind_pgbouncer_servers_start_together_restart_and_outwait_a_lock(postgres, tmp_path):
    with pgbouncer(postgres) as port, ExitStack() as running, ThreadPoolExecutor(2) as pool:
        env = new_database(postgres, "bounced", port)
        pair = [PreparedServer(tmp_path / name, env=env) for name in "ab"]
        first, second = pool.map(running.enter_context, pair)
        player = mid_match(first)
        second.restart()
        carries_on(player, second)
        with psycopg.connect(postgres.url, dbname="bounced") as rival:
            assert not rival.execute("SELECT FROM pg_locks WHERE locktype = 'advisory'").fetchall()
            rival.execute("SELECT FROM django_session FOR UPDATE")
            tap = player.browser.post(player.table.action, player.choose(), player.headers)
            assert tap.status == 503
        carries_on(player, second)  # The write was cancelled, and not merely abandoned.


def test_a_read_only_database_is_called_that_and_is_unhealthy_until_it_is_not(postgres, tmp_path):
    def set_read_only(value):
        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE frozen SET default_transaction_read_only = {value}")

    with PreparedServer(tmp_path, env=new_database(postgres, "frozen")) as server:
        player = mid_match(server)
        set_read_only("on")
        postgres.stop()
        postgres.start()
        for reply in tap_and_health(player):
            assert (reply.status, "cannot save games" in reply.text) == (503, True)
        assert player.look() == player.table
        log = server.log.read_text()
        assert ("is read-only" in log, "damaged" in log) == (True, False)
        assert "It is read-only" in only_line(server.run("serve", "--port", "0"))
        set_read_only("off")
        player.browser.get("/healthz")  # This may still meet a read-only connection.
        assert player.browser.get("/healthz").status == 200
        carries_on(player, server)


def test_a_silent_database_is_a_503_and_play_goes_on_when_it_answers(postgres, tmp_path):
    with (
        Relay(postgres.port) as relay,
        PreparedServer(tmp_path, env=new_database(postgres, "silent", relay.port)) as server,
        ThreadPoolExecutor(1) as pool,
    ):
        player = mid_match(server)
        relay.is_silent = True
        late_starter = pool.submit(server.run, "serve", "--port", "0")
        for reply in tap_and_health(player):
            assert (reply.status, "cannot reach" in reply.text) == (503, True)
        assert "Check DATABASE_URL" in only_line(late_starter.result())
        relay.is_silent = False
        assert any(player.browser.get("/healthz").status == 200 for _ in range(3))
        carries_on(player, server)


def test_many_threads_share_a_few_connections_and_outlive_their_loss(postgres, tmp_path):
    env = {"DATABASE_URL": f"{postgres.url}?application_name=few"}
    ours = "FROM pg_stat_activity WHERE application_name = 'few'"
    with (
        PreparedServer(tmp_path, env=env | {"HEARTS_DATABASE_CONNECTIONS": "6"}) as server,
        psycopg.connect(postgres.url, autocommit=True) as observer,
        ThreadPoolExecutor(24) as pool,
    ):
        players = list(pool.map(mid_match, [server] * 24))
        assert 0 < observer.execute(f"SELECT count(*) {ours}").fetchone()[0] <= 6
        observer.execute(f"SELECT pg_terminate_backend(pid, 60000) {ours}")
        list(pool.map(carries_on, players, [server] * 24))


def test_four_people_on_two_servers_wait_without_holding_a_connection(postgres, machines, tmp_path):
    env = {"DATABASE_URL": postgres.url, "HEARTS_SECRET_KEY": "shared", **holding(6)}

    async def visit():
        friends = await seat_friends([machines[0].url, small.url] * 2)
        async with held(friends[1], 6) as waiting:
            await friends[3].look()
            await assert_woken_by(friends[0], waiting)
        await play(friends, 8)

    with PreparedServer(tmp_path, env=env | {"HEARTS_DATABASE_CONNECTIONS": "1"}) as small:
        asyncio.run(visit())


def test_the_unit_gives_libpq_a_home_that_it_may_enter():
    unit = (TOP / "deploy" / "hearts.service").read_text()
    state = re.search("^StateDirectory=(.*)", unit, re.MULTILINE)[1]
    assert f"\nEnvironment=HOME=/var/lib/{state}\n" in unit
