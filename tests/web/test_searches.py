"""Every route that searches does so inside the gate, as the right kind of work."""

from types import SimpleNamespace

import pytest
from django.test import Client

from config import settings as shipped
from game import coach
from game.bots.learned.batch import Batch
from game.table.links import HandRecord, format_link
from game.table.saved import dump_sitting
from game.table.sitting import Advice, Sitting
from game.web.hosting import limits
from game.web.hosting.gate import Gate, Visit, Work
from game.web.models import CachedAnalysis
from tests.coach.deals import BLUNDERED, address_of
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.engine.positions import SOUTH
from tests.games import new_game
from tests.web.test_why import before_the_blunder, watched
from tests.web.visitor import Visitor, phase_in

pytestmark = pytest.mark.django_db

JUDGE = f"{address_of(BLUNDERED)}judge/"
OUTSIDE = "outside the gate"


@pytest.fixture(autouse=True)
def gate(monkeypatch):
    fresh = Gate(limits.PLACES, patience=0, before_waiting=lambda: None)
    monkeypatch.setattr(limits, "_gate", fresh)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    return fresh


@pytest.fixture
def searches(monkeypatch, gate):
    """For what work deals were played out. It watches the simulator, not `searching`."""
    seen, play = set(), Batch.play

    def watched(batch, *arguments):
        if len(batch) > 1:
            seen.add(gate.searching.work if gate.searching else OUTSIDE)
        return play(batch, *arguments)

    monkeypatch.setattr(Batch, "play", watched)
    return seen


def fill(gate, *kinds):
    visits = [Visit(f"other {n}", work) for work in kinds for n in range(limits.PLACES[work])]
    assert all(gate.enter(visit, 0) for visit in visits)
    return visits


def expert_tap():
    visitor = Visitor(new_game(level="expert"))
    return visitor.tap(**visitor.next_form())


def practice_start():
    link = format_link(HandRecord(BLUNDERED, "expert"))
    return Client().post("/practice/start/", {"link": link, "at": 1}, follow=True)


def hint():
    return Visitor(new_game()).tap(do="hint")


def review_with_script():
    Client().post(JUDGE, {"shown": 0})  # par comes first
    return Client().post(JUDGE, {"shown": 0})


def review_without_script():
    return Client().post(JUDGE, follow=True)


def why_in_review():
    return Client().get(f"{address_of(BLUNDERED)}why/", {"trick": 12})


def why_after_a_hint():
    sitting = Sitting(new_game(), advice=Advice(frozenset(sorted(new_game().view.hand)[:3]), ""))
    return Visitor(session={"match": dump_sitting(sitting)}).client.get("/why/")


def word_in_time():
    return watched(before_the_blunder()).tap(card="KD")


ROUTES = {
    why_in_review: Work.REVIEW,
    why_after_a_hint: Work.HINT,
    word_in_time: Work.HINT,
    expert_tap: Work.TAP,
    practice_start: Work.TAP,
    hint: Work.HINT,
    review_with_script: Work.REVIEW,
    review_without_script: Work.REVIEW,
}


def test_the_watch_sees_a_search_that_goes_round_the_gate(searches):
    coach.par(BLUNDERED.setup, SOUTH)
    assert searches == {OUTSIDE}


@pytest.mark.parametrize(("route", "work"), ROUTES.items())
def test_a_route_searches_inside_the_gate_though_other_work_fills_it(gate, searches, route, work):
    fill(gate, *set(Work) - {work})
    assert route().status_code == 200
    assert searches == {work}


@pytest.mark.parametrize(("route", "work"), ROUTES.items())
def test_a_route_with_no_place_is_refused_before_it_searches(gate, searches, route, work):
    fill(gate, work)
    refused = route()
    assert (refused.status_code, refused["Retry-After"]) == (503, "1")
    assert "is busy" in refused.text
    assert not searches


def test_the_daily_par_waits_with_the_reviews_and_is_not_refused_for_them(gate, searches):
    fill(gate, Work.HINT, Work.REVIEW)
    visitor = Visitor(kind="daily")
    visitor.tap(do="deal")
    assert "par is" in visitor.play_to_the_end()
    assert searches == {Work.REVIEW}
    searches.clear()
    CachedAnalysis.objects.all().delete()
    assert "par is" in visitor.look()
    assert searches == {Work.REVIEW}


def test_a_tap_that_does_not_search_passes_a_full_gate(gate):
    fill(gate, *Work)
    visitor = Visitor(new_game(level="hard"))
    assert phase_in(visitor.tap(**visitor.next_form()).text) == "play"


def test_a_judged_review_is_served_through_a_full_gate(gate, client):
    review_without_script()
    fill(gate, *Work)
    assert "data-complete" in client.post(JUDGE, {"shown": 0}).text


def test_a_request_that_has_begun_is_not_refused_half_way(gate, monkeypatch):
    turn = gate.turn

    def crowded_turn(visit):
        for number in range(30):
            gate.enter(Visit(str(number), visit.work), 0)
        return turn(visit)

    monkeypatch.setattr(gate, "turn", crowded_turn)
    assert "data-complete" in review_without_script().text


def test_a_player_is_a_browser_and_not_an_address(gate, settings):
    first, second = Client(), Client()
    for browser in (first, second):
        browser.get(address_of(BLUNDERED))
    gate.enter(Visit(first.cookies[settings.CSRF_COOKIE_NAME].value, Work.REVIEW), 0)
    assert [each.post(JUDGE, {"shown": 0}).status_code for each in (first, second)] == [503, 200]


def test_those_far_back_in_the_line_are_told_to_ask_less_often(gate):
    fill(gate, Work.REVIEW)
    readers = [Client(REMOTE_ADDR=f"192.0.2.{number}") for number in range(10)]
    waits = [reader.post(JUDGE, {"shown": 0})["Retry-After"] for reader in readers]
    assert "".join(waits) == "1112223333"


def test_waiting_for_a_place_spends_none_of_the_allowance(gate, settings):
    settings.ANALYSES_PER_MINUTE = 1
    client, others = Client(REMOTE_ADDR="192.0.2.30"), fill(gate, Work.REVIEW)
    for _ in range(3):
        refused = client.post(JUDGE, {"shown": 0})
        assert (refused.status_code, refused["Content-Type"]) == (503, "text/plain; charset=utf-8")
    for visit in others:
        gate.leave(visit)
    assert [client.post(JUDGE, {"shown": 0}).status_code for _ in range(2)] == [200, 429]


def test_the_usual_allowance_covers_thirty_of_the_longest_reviews_at_once():
    par, a_pass, plays = 1, 1, 12  # the last card is forced
    assert 30 * (par + a_pass + plays) <= shipped.ANALYSES_PER_MINUTE
