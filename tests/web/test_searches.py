"""Every route that searches does so inside the scheduler, as the right kind of work."""

from types import SimpleNamespace

import pytest
from django.test import Client

from config import settings as shipped
from game import coach
from game.bots.learned.batch import Batch
from game.engine import Seat
from game.table.links import HandRecord, format_link
from game.table.saved import dump_state
from game.table.solo_state import Advice, SoloState
from game.web.hosting import limits
from game.web.hosting import search_middleware as scheduling
from game.web.hosting.scheduler import Job, Priority, SearchScheduler
from game.web.models import CachedAnalysis
from tests.coach.deals import BLUNDERED, address_of
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.engine.positions import SOUTH
from tests.games import new_game
from tests.web.blunder import before_the_blunder, watched
from tests.web.visitor import Visitor, phase_in

pytestmark = pytest.mark.django_db

JUDGE = f"{address_of(BLUNDERED)}judge/"
OUTSIDE = "outside the scheduler"


@pytest.fixture(autouse=True)
def scheduler(monkeypatch):
    fresh = SearchScheduler(scheduling.SLOTS, starvation_seconds=0, before_waiting=lambda: None)
    monkeypatch.setattr(scheduling, "_scheduler", fresh)
    for module in (scheduling, limits):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: 0))
    return fresh


@pytest.fixture
def search_middleware(monkeypatch, scheduler):
    """For what work deals were played out. It watches the simulator, not `searching`."""
    seen, play = set(), Batch.play

    def watched(batch, *arguments):
        if len(batch) > 1:
            seen.add(scheduler.searching.priority if scheduler.searching else OUTSIDE)
        return play(batch, *arguments)

    monkeypatch.setattr(Batch, "play", watched)
    return seen


def fill(scheduler, *kinds):
    jobs = [
        Job(f"other {n}", priority) for priority in kinds for n in range(scheduling.SLOTS[priority])
    ]
    assert all(scheduler.enter(job, 0) for job in jobs)
    return jobs


def expert_tap():
    visitor = Visitor(new_game(level="expert"))
    return visitor.tap(**visitor.next_form())


def practice_start():
    link = format_link(HandRecord(BLUNDERED, "expert", Seat.SOUTH))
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
    state = SoloState(new_game(), advice=Advice(frozenset(sorted(new_game().view.hand)[:3]), ""))
    return Visitor(session={"match": dump_state(state)}).client.get("/why/")


def word_in_time():
    return watched(before_the_blunder()).tap(card="KD")


ROUTES = {
    why_in_review: Priority.REVIEW,
    why_after_a_hint: Priority.HINT,
    word_in_time: Priority.HINT,
    expert_tap: Priority.TAP,
    practice_start: Priority.TAP,
    hint: Priority.HINT,
    review_with_script: Priority.REVIEW,
    review_without_script: Priority.REVIEW,
}


def test_the_watch_sees_a_search_that_goes_round_the_scheduler(search_middleware):
    coach.par(BLUNDERED.setup, SOUTH)
    assert search_middleware == {OUTSIDE}


@pytest.mark.parametrize(("route", "priority"), ROUTES.items())
def test_a_route_searches_inside_the_scheduler_though_other_work_fills_it(
    scheduler, search_middleware, route, priority
):
    fill(scheduler, *set(Priority) - {priority})
    assert route().status_code == 200
    assert search_middleware == {priority}


@pytest.mark.parametrize(("route", "priority"), ROUTES.items())
def test_a_route_with_no_slot_is_refused_before_it_searches(
    scheduler, search_middleware, route, priority
):
    fill(scheduler, priority)
    refused = route()
    assert (refused.status_code, refused["Retry-After"]) == (503, "1")
    assert "is busy" in refused.text
    assert not search_middleware


def test_the_daily_par_waits_with_the_reviews_and_is_not_refused_for_them(
    scheduler, search_middleware
):
    fill(scheduler, Priority.HINT, Priority.REVIEW)
    visitor = Visitor(kind="daily")
    visitor.tap(do="deal")
    assert "par is" in visitor.play_to_the_end()
    assert search_middleware == {Priority.REVIEW}
    search_middleware.clear()
    CachedAnalysis.objects.all().delete()
    assert "par is" in visitor.look()
    assert search_middleware == {Priority.REVIEW}


def test_a_tap_that_does_not_search_passes_a_full_scheduler(scheduler):
    fill(scheduler, *Priority)
    visitor = Visitor(new_game(level="hard"))
    assert phase_in(visitor.tap(**visitor.next_form()).text) == "play"


def test_a_judged_review_is_served_through_a_full_scheduler(scheduler, client):
    review_without_script()
    fill(scheduler, *Priority)
    assert "data-complete" in client.post(JUDGE, {"shown": 0}).text


def test_a_request_that_has_begun_is_not_refused_half_way(scheduler, monkeypatch):
    turn = scheduler.turn

    def crowded_turn(job):
        for number in range(30):
            scheduler.enter(Job(str(number), job.priority), 0)
        return turn(job)

    monkeypatch.setattr(scheduler, "turn", crowded_turn)
    assert "data-complete" in review_without_script().text


def test_a_player_is_a_browser_and_not_an_address(scheduler, settings):
    first, second = Client(), Client()
    for browser in (first, second):
        browser.get(address_of(BLUNDERED))
    scheduler.enter(Job(first.cookies[settings.CSRF_COOKIE_NAME].value, Priority.REVIEW), 0)
    assert [each.post(JUDGE, {"shown": 0}).status_code for each in (first, second)] == [503, 200]


def test_those_far_back_in_the_queue_are_told_to_ask_less_often(scheduler):
    fill(scheduler, Priority.REVIEW)
    readers = [Client(REMOTE_ADDR=f"192.0.2.{number}") for number in range(10)]
    waits = [reader.post(JUDGE, {"shown": 0})["Retry-After"] for reader in readers]
    assert "".join(waits) == "1112223333"


def test_waiting_for_a_slot_spends_none_of_the_rate_limit(scheduler, settings):
    settings.ANALYSES_PER_MINUTE = 1
    client, others = Client(REMOTE_ADDR="192.0.2.30"), fill(scheduler, Priority.REVIEW)
    for _ in range(3):
        refused = client.post(JUDGE, {"shown": 0})
        assert (refused.status_code, refused["Content-Type"]) == (503, "text/plain; charset=utf-8")
    for job in others:
        scheduler.leave(job)
    assert [client.post(JUDGE, {"shown": 0}).status_code for _ in range(2)] == [200, 429]


def test_the_usual_rate_limit_covers_thirty_of_the_longest_reviews_at_once():
    par, a_pass, plays = 1, 1, 12  # the last card is forced
    assert 30 * (par + a_pass + plays) <= shipped.ANALYSES_PER_MINUTE
