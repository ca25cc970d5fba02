from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from game.lab.serving import faults
from game.lab.serving.browser import Browser
from game.lab.serving.player import Player
from game.lab.serving.server import Server
from tests.hosting.postgres import Postgres
from tests.hosting.visits import carries_on, days_cards, mid_match

pytest.importorskip("psycopg")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def machines(postgres, tmp_path_factory):
    """Two servers that share only the key and the database, and migrate it at the same time."""
    env = {"DATABASE_URL": postgres.url, "HEARTS_SECRET_KEY": "shared"}
    pair = [Server(tmp_path_factory.mktemp("machine"), env=env) for _ in range(2)]
    try:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(Server.start, pair))
        yield pair
    finally:
        for machine in pair:
            machine.kill()


def test_a_match_can_alternate_between_two_servers(machines):
    player = Player(Browser(machines[0].url), target="50")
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
