import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.lab.serving.server import TOP
from game.server.cleanup import delete_expired
from game.table.friends.room import Room
from game.web.hosting import expiry_clock
from game.web.models import SharedTable, SiteValue
from game.web.stores.rooms import add_room
from tests.hosting.prepared import PreparedServer
from tests.hosting.visits import carries_on, mid_match
from tests.hosting.waiting import carry_on_together, mid_deal

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.hosting.routes")]


class Machine:
    """A clock that can be set wrong, and a server that starts and cleans up like a real one."""

    def __init__(self, monkeypatch):
        self.error = self.passed = 0  # in days
        monkeypatch.setattr(expiry_clock, "_last", None)
        monkeypatch.setattr(
            expiry_clock, "time", SimpleNamespace(monotonic=lambda: self.passed * 86400)
        )
        monkeypatch.setattr(timezone, "now", lambda: expiry_clock.MIN_DATE + timedelta(self.days))

    @property
    def days(self):
        return 1000 + self.passed + self.error

    def start(self, error=0):
        self.error, expiry_clock._last = error, None
        self.run(0)

    def run(self, days):
        self.passed += days
        expiry_clock.advance()
        delete_expired()


@pytest.fixture
def machine(monkeypatch):
    started = Machine(monkeypatch)
    started.start()
    return started


def add(client, word):
    return client.post("/add", {"word": word}).text


@pytest.mark.parametrize("error", [400, -400, 20_000, -20_000])
def test_a_month_with_a_wrong_clock_costs_no_session(machine, client, error):
    add(client, "one")
    machine.start(error)
    machine.run(30)
    assert add(client, "two") == "one two"
    machine.start()
    machine.run(300)
    assert add(client, "three") == "one two three"


def test_a_clock_that_jumps_while_the_server_runs_costs_no_session(machine, client):
    add(client, "one")
    machine.error = 400
    machine.run(1)
    assert add(client, "two") == "one two"


def test_a_session_begun_under_a_slow_clock_gets_its_year(machine, client):
    machine.start(-400)
    add(client, "one")
    machine.start()
    machine.run(364)
    assert add(client, "two") == "one two"


def test_a_fast_clock_costs_nothing_at_the_first_start_after_an_upgrade(machine, client):
    add(client, "one")
    SiteValue.objects.all().delete()
    machine.start(400)
    assert add(client, "two") == "one two"


def test_under_a_true_clock_a_session_goes_after_a_year(machine, client):
    add(client, "one")
    machine.run(365)
    assert Session.objects.exists()
    machine.run(1)
    assert not Session.objects.exists()


def test_the_date_catches_up_on_time_spent_switched_off(machine, client):
    add(client, "one")
    machine.passed += 400
    machine.start()
    machine.run(183)
    assert not Session.objects.exists()


@pytest.mark.parametrize("error", [0, 20_000, -20_000])
def test_a_shared_table_outlasts_a_wrong_clock_and_a_year(machine, error):
    add_room("before", Room(), now=0)
    machine.start(error)
    add_room("during", Room(), now=0)
    machine.run(30)
    machine.start()
    machine.run(335)
    assert SharedTable.objects.count() == 2
    machine.run(36)
    assert not SharedTable.objects.filter(key="before").exists()


@pytest.mark.slow
def test_a_real_server_keeps_a_match_through_a_fast_clock_and_a_slow_one(tmp_path):
    with_a_wrong_clock = """
import datetime, os
from django.utils import timezone
from manage import main
true_now = timezone.now
timezone.now = lambda: true_now() + datetime.timedelta(int(os.environ["DAYS"]))
main()
"""
    program, env = [sys.executable, "-c", with_a_wrong_clock], {"PYTHONPATH": str(TOP), "DAYS": "0"}
    with PreparedServer(tmp_path, program=program, env=env) as server:
        player, friends = mid_match(server), mid_deal(server)
        for days in ("400", "-400", "0"):
            server.env["DAYS"] = days
            server.restart()
            carries_on(player, server)
            friends = carry_on_together(friends, server)
