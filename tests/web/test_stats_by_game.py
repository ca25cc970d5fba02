"""Each game has its own statistics, and the classic game's are not touched by the others."""

import json
import re
from pathlib import Path

import pytest

from game.engine import Rules, Variant
from game.table.stats.counting import count_action
from game.table.stats.history import ENTRIES_KEPT, Stats
from game.table.stats.mending import mended
from game.table.stats.merging import merge, new_epoch
from game.table.stats.saved import UnreadableStatsError, format_stats, parse_stats
from tests.table.stats_games import (
    DAY,
    LOSING,
    MINUTE,
    NEW_YEAR,
    SOUTH_SHOOTS,
    WINNING,
    new_match,
    scoring,
)
from tests.web.visitor import Visitor

FIXTURE = Path(__file__).parents[1] / "fixtures" / "stats-2-games.json"
CLASSIC, PARTNERS, MARIA, SPOT = Variant
LATER = NEW_YEAR + DAY


def after(stats, game, totals, now=NEW_YEAR):
    scaled = tuple(total * game.scale for total in totals)
    return count_action(stats, *scoring(scaled, SOUTH_SHOOTS, rules=Rules(variant=game)), now)


def played(stats):
    return [stats.of(game).overall.totals.played for game in Variant]


def test_another_game_changes_none_of_the_classic_figures():
    classic = after(Stats(), CLASSIC, WINNING)
    both = after(classic, MARIA, LOSING)
    assert both.overall == classic.overall
    assert played(both) == [1, 0, 1, 0]


def test_each_game_has_its_own_best_score():
    assert after(Stats(), SPOT, WINNING).of(SPOT).overall.totals.best_score == 50


def test_the_losing_side_is_second():
    assert after(Stats(), PARTNERS, (130, 0, 130, 0)).of(PARTNERS).overall.totals.places == (
        0,
        1,
        0,
        0,
    )


def test_abandoning_a_match_ends_the_streak_of_its_own_game():
    stats = after(after(Stats(), CLASSIC, WINNING), SPOT, WINNING)
    before, under_way = scoring(rules=Rules(variant=SPOT))
    stats = count_action(
        count_action(stats, before, under_way, LATER), under_way, new_match(), LATER
    )
    assert [stats.of(game).overall.streak.current for game in (CLASSIC, SPOT)] == [1, 0]


def test_copies_join_game_by_game_and_count_each_match_once():
    shared = Stats()
    for number in range(ENTRIES_KEPT + 2):
        shared = after(shared, SPOT, WINNING, NEW_YEAR + number * MINUTE)
    ours, theirs = after(shared, SPOT, LOSING, LATER), after(shared, MARIA, LOSING, LATER)
    merged = merge(ours, parse_stats(format_stats(theirs)), LATER)
    assert played(merged) == [0, 0, 1, ENTRIES_KEPT + 3]
    assert merged == merge(theirs, ours, LATER) == merge(merged, ours, LATER)


def test_an_old_copy_does_not_undo_a_reset_on_a_clock_that_is_behind():
    old = after(Stats(), SPOT, WINNING, NEW_YEAR + MINUTE)
    assert merge(new_epoch(old, Stats(), NEW_YEAR), old, LATER).is_empty


def test_a_date_in_the_future_is_brought_back():
    stats = mended(after(Stats(), SPOT, WINNING, NEW_YEAR + 9 * DAY), LATER)
    assert stats.of(SPOT).entries[0].begun < LATER


def test_the_stored_example_opens_whole():
    text = FIXTURE.read_text().strip()
    assert played(parse_stats(text)) == [1, 1, 0, 22]
    assert format_stats(parse_stats(text)) == text


@pytest.mark.parametrize(
    "damage",
    [
        lambda games: {"whist": games["spot"]},
        lambda games: {"classic": games["spot"]},
        lambda games: {"spot": {}},
        lambda games: {"spot": games["spot"] | {"matches": games["spot"]["matches"][::-1]}},
        lambda games: [games],
    ],
)
def test_impossible_games_are_refused_by_name(damage):
    data = json.loads(FIXTURE.read_text())
    with pytest.raises(UnreadableStatsError, match="“games”"):
        parse_stats(json.dumps(data | {"games": damage(data["games"])}))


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
    spot = parse_stats(FIXTURE.read_text()).of(SPOT)
    visitor.client.post("/stats/mirror", {"stats": format_stats(Stats().with_game(SPOT, spot))})
    assert "Each game has a record of its own" in visitor.look("stats/?game=classic")
    assert "Each game has a record of its own" not in visitor.look("stats/?game=spot")
    assert 'data-stat="played">22<' in visitor.look("stats/")
