"""The mistakes in a player's own hands, which come back as puzzles."""

import re
from types import SimpleNamespace

import pytest

from game.engine import Seat
from game.table.links import parse_link
from game.table.stats import recording
from game.table.stats.saved import format_file
from game.table.timestamps import DAY, now
from game.web.presenters.stats.played import costliest_theme
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.games import new_game
from tests.table.stats_records import keen, review, some_link
from tests.web.mirrors import restore, saved_stats
from tests.web.solver import Solver
from tests.web.visitor import Visitor, codes, words_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait(monkeypatch):
    """Moves the statistics' clock on by so many days."""
    clock = SimpleNamespace(ns=now() * 10**6)
    monkeypatch.setattr("game.table.timestamps.time", SimpleNamespace(time_ns=lambda: clock.ns))
    return lambda days: setattr(clock, "ns", clock.ns + int(days * DAY) * 10**6)


def blunderer():
    """Has played a hand with the highest card every time, and has had it reviewed."""
    visitor = Visitor(new_game())
    visitor.tap(do="pass", card=codes(visitor.game.view.hand)[:3])
    while not visitor.game.deal.is_over:
        visitor.tap(card=max(visitor.game.deal.legal, key=lambda card: (card.rank, card)).code)
    (link,) = [hand.link for hand in saved_stats(visitor.client).played]
    visitor.client.post(f"/hand/{link}/judge/", follow=True)
    solver = Solver()
    solver.client = visitor.client
    return solver, link


def test_a_mistake_comes_back_a_day_later_and_until_it_is_solved_twice(wait):
    solver, link = blunderer()
    stats = solver.stats
    assert f"{stats.findings[link].accuracy}%" in solver.client.get("/hands/").text
    mistake, deal = list(stats.mistakes.values())[-1], parse_link(link).deal
    solver.client.post(
        "/stats/replace", {"stats": format_file([*stats.played, stats.findings[link], mistake])}
    )
    seat, original = deal.plays[mistake.play_count]

    def is_asked():
        return "Your own hand" in solver.reload().page

    def answer(code):
        verdict = solver.tap(card=code).reload().verdict
        best = re.search(r'<span class="right"><svg.*?#(\w\w)"', solver.page)[1]
        solver.tap(do="deal")
        return verdict, best

    wait(0.9)
    assert (seat, is_asked()) == (Seat.SOUTH, False)
    wait(0.2)
    assert (is_asked(), link in solver.sheet("tricks")) == (True, False)
    verdict, best = answer(original.code)
    assert (verdict, is_asked()) == ("wrong", False)
    for days in (1, 3):
        wait(days)
        assert (is_asked(), answer(best)[0], is_asked()) == (True, "right", False)
    solver.client.get(f"/hand/{link}/")
    wait(30)
    assert (is_asked(), solver.stats.puzzles.tried) == (False, 0)


def test_someone_elses_review_adds_no_mistakes(client):
    _, link = blunderer()
    client.post("/", {"do": "deal", "revision": 0})
    client.get(f"/hand/{link}/")
    assert saved_stats(client).mistakes == {}


def test_a_mistake_in_a_hand_that_never_was_is_passed_over():
    solver = Solver()
    restore(solver.client, format_file([recording.mistake(some_link(1), 8, "lead", 1)]))
    assert solver.reload().puzzle is not None


@pytest.mark.parametrize(
    ("losses", "named"),
    [
        ([[("lead", 30)]] * 4, None),
        ([[("queen", 200)], *[[("lead", 10)]] * 4], None),
        ([[]] * 9, None),
        ([[("lead", 30), ("pass", 10)]] * 5, "lead"),
    ],
    ids=["few reviews", "one blunder", "no errors", "enough"],
)
def test_the_costliest_theme_is_named_once_there_is_enough_to_say_so(losses, named):
    found = costliest_theme([review(1, losses=tuple(each)) for each in losses])
    assert (found and found.theme) == named


def test_the_statistics_page_leads_to_the_costliest_themes_puzzles(client):
    restore(client, format_file(keen()))
    page = client.get("/stats/").text
    assert "Your leads cost you the most. That is 74% of the points" in words_in(page)
    assert 'href="/puzzles/theme/lead/"' in page
