"""The list of the player's hands, and the mistakes in them that come back."""

import re
from datetime import date
from types import SimpleNamespace

import pytest

from game.engine import Rules, Seat, Variant
from game.table.links import parse_link
from game.table.modes import Mode
from game.table.stats import recording
from game.table.stats.figures import derive
from game.table.stats.saved import format_file
from game.table.timestamps import DAY, now
from game.web.presenters.stats.played import costliest_theme, present_matches
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.games import new_game
from tests.table.stats_records import hands, keen, review, some_link
from tests.web.friends import play_until, playing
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


def reviews_listed(client):
    return re.findall(r'href="/hand/([\w-]+)/"', client.get("/hands/").text)


def blunderer():
    """Has played a hand with the highest card every time, and has had it reviewed."""
    visitor = Visitor(new_game())
    visitor.tap(do="pass", card=codes(visitor.game.view.hand)[:3])
    while not visitor.game.deal.is_over:
        visitor.tap(card=max(visitor.game.deal.legal, key=lambda card: (card.rank, card)).code)
    (link,) = reviews_listed(visitor.client)
    visitor.client.post(f"/hand/{link}/judge/", follow=True)
    solver = Solver()
    solver.client = visitor.client
    return solver, link


def test_hands_with_friends_are_listed_once_from_each_players_own_seat():
    friends = playing(("Ann", "Bob"), level="easy")
    play_until(lambda room: room.game.deal.is_over, friends)
    for friend in friends:
        friend.look()
        friend.look()
        (link,) = reviews_listed(friend.client)
        assert (parse_link(link).seat, parse_link(link).deal) == (
            friend.seat,
            friend.room.game.deal,
        )
        assert "With friends" in friend.client.get("/hands/").text


def test_hands_are_listed_by_match_the_latest_first(client):
    restore(client, format_file(hands(range(12))))
    assert reviews_listed(client) == [some_link(number) for number in (10, 11, *range(10))]
    assert client.get("/hands/").text.count("Match · Hard") == 2


def test_a_hand_of_another_game_is_listed_under_its_name():
    visitor = Visitor(new_game(rules=Rules(variant=Variant.SPOT), level="easy"))
    while not visitor.game.deal.is_over:
        visitor.tap(**visitor.next_form())
    assert "Match · Easy · Spot" in visitor.client.get("/hands/").text


def test_a_daily_hand_has_no_review_until_its_day_is_over():
    stats = derive(hands([1], Mode.DAILY))
    secrets = [present_matches(stats, date(2026, 1, day))[0].is_secret for day in (1, 2)]
    assert secrets == [True, False]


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
