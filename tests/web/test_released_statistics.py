"""Statistics that released versions stored. Each fixture was made by playing on its version."""

import json
import re
from types import SimpleNamespace

import pytest
from django.test import Client

from game.engine import Variant
from game.web.models import OldProgress, Player
from game.web.stores import old_sessions
from tests.web.mirrors import (
    FIXTURES,
    Mirror,
    figures,
    link,
    load,
    restore,
    restore_backup,
    saved_stats,
)
from tests.web.visitor import Visitor, words_in

pytestmark = pytest.mark.django_db

HEADINGS = "Recent matches|By level|With friends|Puzzles|Your own hands|Daily deal|Accuracy|Luck"


@pytest.fixture(params=["format-1", "format-2"])
def old(request, monkeypatch):
    stored = json.loads((FIXTURES / f"player-{request.param}.json").read_text())
    clock = SimpleNamespace(time_ns=lambda: stored["made"] * 10**6)
    monkeypatch.setattr("game.table.timestamps.time", clock)
    return stored


def returning(old):
    visitor = Visitor(session=old["session"])
    if "annex" in old:
        OldProgress.objects.create(pk=visitor.client.session.session_key, text=old["annex"])
    return visitor


def assert_same_figures(client, old):
    """Each panel of the released page has the same numbers today, in the same order."""
    for query, words in old["pages"].items():
        shown = numbers_in(words_in(client.get(f"/stats/{query}").text))
        for panel in re.split(HEADINGS, words):
            assert numbers_in(panel) in shown, panel


def numbers_in(words):
    return "".join(f" {number} " for number in re.findall(r"\d+", words))


def test_the_session_alone_opens_whole_and_is_upgraded_once(old):
    client = returning(old).client
    assert_same_figures(client, old)
    assert not OldProgress.objects.exists()
    assert {"stats", "person"}.isdisjoint(client.session.keys())
    assert_same_figures(client, old)


def test_the_mirror_alone_and_the_file_open_whole(old):
    mirrored, loaded = Client(), Client()
    restore(mirrored, old["mirrors"]["latest"])
    load(loaded, old["file"].encode())
    assert_same_figures(mirrored, old)
    assert_same_figures(loaded, old)


@pytest.mark.parametrize("is_session_first", [True, False])
def test_no_earlier_mirror_changes_the_sessions_figures(old, is_session_first):
    client = returning(old).client
    if is_session_first:
        client.get("/")
    for text in old["mirrors"].values():
        assert restore(client, text).status_code == 200
        assert_same_figures(client, old)


@pytest.mark.parametrize("age", ["after 10 matches", "after 23 matches", "latest"])
def test_a_mirror_that_comes_first_and_alone_joins_its_session_later(old, age):
    first = Client()
    restore(first, old["mirrors"][age])
    link(first, session := returning(old).client)
    assert_same_figures(session, old)


def test_two_first_requests_at_once_make_one_player(old, monkeypatch):
    visitor, take_old = returning(old), old_sessions.take_old

    def while_the_mirror_speaks(session):
        taken = take_old(session)
        monkeypatch.setattr(old_sessions, "take_old", take_old)
        rival = Client()
        rival.cookies = visitor.client.cookies
        restore(rival, old["mirrors"]["latest"])
        return taken

    monkeypatch.setattr(old_sessions, "take_old", while_the_mirror_speaks)
    assert_same_figures(visitor.client, old)
    assert Player.objects.count() == 1


def test_upgraded_statistics_survive_a_lost_database(old):
    mirror = Mirror(returning(old).client).sync()
    restore_backup({})
    assert_same_figures(mirror.sync().client, old)


def test_the_match_under_way_is_counted_once_with_each_of_its_hands(old):
    visitor = returning(old)
    before, scored = figures(visitor.client), visitor.game.match.deal_number
    visitor.play_to_the_end()
    restore(visitor.client, old["mirrors"]["latest"])
    after = figures(visitor.client)
    assert int(after["played"]) == int(before["played"]) + 1
    assert int(after["hands"]) == int(before["hands"]) + visitor.game.match.deal_number - scored


def test_an_old_mirrors_reset_removes_nothing_of_another_players(old):
    client = Client()
    restore(client)  # thirty matches, and never a reset
    restore(client, old["mirrors"]["latest"])
    assert int(figures(client)["played"]) == 30 + 23


@pytest.mark.parametrize("old", ["format-2"], indirect=True)
def test_the_player_keeps_their_seat_lessons_and_match_with_friends(old):
    client = returning(old).client
    client.get("/")
    assert Player.objects.get().pk == old["session"]["person"]["id"]
    stats = saved_stats(client)
    assert sum(name.startswith("lesson:") for name in stats.learned) == 2
    assert (stats.of(Variant.CLASSIC).friends.played, len(stats.played)) == (1, 100)


@pytest.mark.parametrize("old", ["format-2"], indirect=True)
def test_damaged_progress_is_set_aside_and_the_mirror_makes_it_good(old):
    client = returning(old | {"annex": "{damaged"}).client
    assert "cannot read" in client.get("/stats/").text
    restore(client, old["mirrors"]["latest"])
    assert_same_figures(client, old)
    assert client.session["stats-unreadable"]["text"].endswith("damaged")
