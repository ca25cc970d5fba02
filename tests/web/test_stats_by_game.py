"""Each game has its own statistics, and the classic game's are not touched by the others."""

import json
import re
from pathlib import Path

import pytest

from game.engine import Rules, Variant
from game.table.stats.figures import derive
from game.table.stats.saved import UnreadableStatsError, format_file, parse_saved
from tests.table.stats_games import (
    LOSING,
    SOUTH_SHOOTS,
    WINNING,
    Player,
    new_match,
    scoring,
)
from tests.web.visitor import Visitor

FIXTURE = Path(__file__).parents[1] / "fixtures" / "stats-2-games.json"
CLASSIC, PARTNERS, MARIA, SPOT = Variant


def after(*matches):
    player = Player()
    for game, totals in matches:
        scaled = tuple(total * game.scale for total in totals)
        player.act(*scoring(scaled, SOUTH_SHOOTS, rules=Rules(variant=game)))
    return player


def played(stats):
    return [stats.of(game).totals.played for game in Variant]


def test_another_game_changes_none_of_the_classic_figures():
    both = after((CLASSIC, WINNING), (MARIA, LOSING))
    assert both.totals == after((CLASSIC, WINNING)).totals
    assert played(both.stats) == [1, 0, 1, 0]


def test_each_game_has_its_own_best_score():
    assert after((SPOT, WINNING)).stats.of(SPOT).totals.best_score == 50


def test_the_losing_side_is_second():
    assert after((PARTNERS, (130, 0, 130, 0))).stats.of(PARTNERS).totals.places == (0, 1, 0, 0)


def test_abandoning_a_match_ends_the_streak_of_its_own_game():
    before, under_way = scoring(rules=Rules(variant=SPOT))
    player = after((CLASSIC, WINNING), (SPOT, WINNING))
    stats = player.act(before, under_way).act(under_way, new_match()).stats
    assert [stats.of(game).streak.current for game in (CLASSIC, SPOT)] == [1, 0]


def test_the_stored_example_opens_whole():
    stats = derive(parse_saved(FIXTURE.read_text()).records)
    (review,) = stats.of(PARTNERS).reviews
    assert played(stats) == [1, 1, 0, 22]
    assert (review.accuracy, review.weight, review.loss) == (81, 500, 70)
    assert stats.of(PARTNERS).friends.places == (0, 1, 0, 0)


@pytest.mark.parametrize(
    "damage",
    [
        lambda games: {"whist": games["spot"]},
        lambda games: {"spot": {}},
        lambda games: [games],
    ],
)
def test_impossible_games_are_refused_by_name(damage):
    data = json.loads(FIXTURE.read_text())
    with pytest.raises(UnreadableStatsError, match="“games”"):
        parse_saved(json.dumps(data | {"games": damage(data["games"])}))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "matches", "end"), [("", 1, 100), ("?game=spot", 22, 500), ("?game=whist", 1, 100)]
)
def test_the_page_shows_one_game_and_links_to_the_others(query, matches, end):
    visitor = Visitor()
    visitor.client.post("/stats/mirror", {"stats": FIXTURE.read_text()})
    page = visitor.look(f"stats/{query}")
    assert f'data-stat="played">{matches}<' in page
    assert f"In matches to {end}" in page
    assert re.findall(r'href="/stats/\?game=([^"]*)"', page) == list(Variant)


@pytest.mark.django_db
def test_the_page_opens_on_a_game_with_figures_and_one_without_says_so():
    visitor = Visitor()
    spot = after((SPOT, WINNING)).records
    visitor.client.post("/stats/mirror", {"stats": format_file(spot)})
    assert "Each game has a record of its own" in visitor.look("stats/?game=classic")
    assert "Each game has a record of its own" not in visitor.look("stats/?game=spot")
    assert 'data-stat="played">1<' in visitor.look("stats/")
