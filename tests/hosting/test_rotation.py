import re

import pytest

from config.keys import read_keys
from tests.hosting.prepared import PreparedServer
from tests.hosting.visits import carries_on, days_cards, mid_match
from tests.hosting.waiting import carry_on_together, mid_deal

pytestmark = pytest.mark.slow


def test_rotating_the_kept_key_loses_no_match_and_keeps_the_days_deal(server):
    playing, away = mid_match(server), mid_match(server)
    cards, (old,) = days_cards(server), read_keys(server.data)

    assert server.run("rotate_key").returncode == 0
    carries_on(playing, server)
    assert "Restart it first" in server.run("rotate_key", "--finish").stderr
    server.restart()
    carries_on(playing, server)
    assert "signed afresh: 3" in server.run("rotate_key", "--finish").stdout
    server.restart()

    (new,) = read_keys(server.data)
    assert new != old
    carries_on(playing, server)
    carries_on(away, server)
    assert days_cards(server) == cards


def test_rotating_a_key_from_the_environment_loses_no_match(tmp_path):
    with PreparedServer(tmp_path, env={"HEARTS_SECRET_KEY": "the-old-key"}) as server:
        away, friends = mid_match(server), mid_deal(server)
        new = re.search(r"HEARTS_SECRET_KEY=(\S+)", server.run("rotate_key").stdout)[1]
        server.env |= {"HEARTS_SECRET_KEY": new, "HEARTS_OLD_SECRET_KEYS": "the-old-key"}
        server.restart()
        assert server.run("rotate_key", "--finish").returncode == 0
        del server.env["HEARTS_OLD_SECRET_KEYS"]
        server.restart()
        carries_on(away, server)
        carry_on_together(friends, server)
