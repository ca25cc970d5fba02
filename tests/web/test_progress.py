"""Lessons, puzzles, hands and mistakes go wherever the other statistics go, but not in a tap."""

import re
from html import unescape

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.coach.lessons import LESSONS
from game.models import Annex
from game.server.cleanup import delete_expired
from game.table.links import parse_link
from game.table.stats.saved import format_stats, parse_stats
from game.web.hosting.guards import MAX_BODY_BYTES
from game.web.hosting.sessions import ConflictError, SessionStore
from game.web.stores.recorder import record_learned
from game.web.stores.stats import learned
from tests.games import new_game
from tests.table.stats_progress import keen
from tests.web.solver import Solver
from tests.web.test_stats import load, restore
from tests.web.visitor import Visitor, phase_in

pytestmark = pytest.mark.django_db

KEEN = format_stats(keen())


def saved(client):
    return parse_stats(client.get("/stats/save").text)


def progress_of(stats):
    return stats.learned, stats.puzzling, stats.played, stats.mistakes


def offered(page):
    earlier, text = re.search(r'data-earlier="([^"]*)" data-stats="([^"]*)"', page).groups()
    return earlier, parse_stats(unescape(text))


def finish_hand(visitor):
    while not visitor.game.deal.is_over:
        page = visitor.tap(**visitor.next_form()).text
    return page


def test_a_finished_hand_is_kept_with_its_link_and_offered_to_the_mirror():
    visitor = Visitor(new_game())
    (hand,) = offered(finish_hand(visitor))[1].played
    assert parse_link(hand.link).deal == visitor.game.deal
    assert (hand.kind, hand.number, hand.score) == ("match", 1, visitor.game.deal.scores[0])


def test_a_keen_players_tap_neither_reads_nor_carries_their_progress():
    visitor = Visitor(new_game())
    before = len(Session.objects.get().session_data)
    restore(visitor.client)  # thirty matches
    restore(visitor.client, KEEN)
    assert len(Session.objects.get().session_data) < before + 200
    with CaptureQueriesContext(connection) as queries:
        visitor.tap(**visitor.next_form())
    assert "django_session" in str(queries[:])
    assert "annex" not in str([query["sql"][:40] for query in queries])


def test_a_light_offer_overwrites_no_mirror_and_the_mirror_can_fetch_the_rest():
    visitor = Visitor(new_game())
    restore(visitor.client, KEEN)
    earlier, light = offered(finish_hand(visitor))
    assert (earlier, light.played) == ("", ())
    whole = parse_stats(restore(visitor.client, KEEN).text)
    assert parse_link(whole.played[-1].link).deal == visitor.game.deal
    assert offered(visitor.look())[1] == whole


def test_progress_is_saved_loaded_and_reset_with_the_rest(client):
    restore(client, KEEN)
    other = Client()
    for _ in range(2):
        load(other, client.get("/stats/save").content)
        assert progress_of(saved(other)) == progress_of(keen())
    other.post("/stats/reset")
    restore(other, KEEN)
    assert progress_of(saved(other)) == ((), None, (), ())


def test_a_mirror_may_be_larger_than_an_ordinary_request(client):
    assert parse_stats(restore(client, KEEN.ljust(2 * MAX_BODY_BYTES)).text) == keen()


def test_progress_is_carried_to_another_device(client):
    restore(client, KEEN)
    other = Client()
    other.post(re.search(r"/carry-on/\w+/", client.post("/carry-on/").text)[0])
    assert progress_of(saved(other)) == progress_of(keen())


def test_a_damaged_annex_is_set_aside_and_the_mirror_makes_it_good(client):
    restore(client, KEEN)
    Annex.objects.update(text="{damaged")
    assert "cannot read" in client.get("/stats/").text
    assert restore(client, KEEN).text == KEEN
    assert client.session["stats-unreadable"]["text"].endswith("damaged")


def test_a_write_that_loses_the_race_leaves_the_annex_alone(client):
    restore(client, KEEN)
    late = SessionStore(client.session.session_key)
    late.annex = f"{late.annex} changed"
    rival = client.session
    rival["word"] = "first"
    rival.save()
    with pytest.raises(ConflictError):
        late.save()
    assert progress_of(saved(client)) == progress_of(keen())


def test_the_annex_goes_with_its_session(client):
    restore(client, KEEN)
    assert Annex.objects.exists()
    Session.objects.update(expire_date="2020-01-01T00:00Z")
    delete_expired()
    assert not Annex.objects.exists()


def test_what_is_learned_is_written_once(rf):
    request = rf.post("/")
    request.session = SessionStore()
    record_learned(request, "lesson:queen", "caption:moon")
    request.session.modified = False
    record_learned(request, "lesson:queen")
    assert (learned(request), request.session.modified) == ({"lesson:queen", "caption:moon"}, False)


def test_a_reset_clears_a_puzzles_verdict_and_the_place_in_a_lesson():
    solver = Solver()
    assert solver.tap(**solver.answer_form(is_right=True)).reload().verdict == "right"
    solver.client.post("/learn/", {"do": f"deal:{next(iter(LESSONS))}", "revision": 0})
    assert phase_in(solver.client.get("/learn/").text) != "start"
    solver.client.post("/stats/reset")
    assert solver.reload().verdict is None
    assert phase_in(solver.client.get("/learn/").text) == "start"
