import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.stats.history import Stats
from game.table.stats.mending import mended
from game.table.stats.merging import merge, new_epoch
from game.table.stats.played import Findings
from game.table.stats.progress import with_findings, with_learned, with_mistake_tried
from game.table.stats.puzzling import FIRST_RATING, Puzzling
from game.table.stats.saved import format_stats, parse_stats
from game.table.timestamps import DAY
from tests.table.stats_games import NEW_YEAR
from tests.table.stats_progress import keen, some_link, with_hands, with_puzzles
from tests.table.test_stats_saved import JUNK, paths, refused_or_sound

FIXTURE = (Path(__file__).parent.parent / "fixtures" / "stats-2-progress.json").read_text()
ID = "0123abcd"
LATER = NEW_YEAR + 100 * DAY


def test_progress_of_format_2_opens_for_ever():
    stats = parse_stats(FIXTURE)
    assert dict(stats.learned).keys() == {"lesson:queen", "caption:moon"}
    assert (stats.puzzling.tried, stats.puzzling.solved, len(stats.played)) == (6, 4, 3)
    assert stats.played[0].findings == Findings(71, (("lead", 34), ("pass", 12)))
    assert [mistake.theme for mistake in stats.mistakes] == ["lead"] * 3


def test_the_fullest_progress_round_trips_and_merges_with_itself_unchanged():
    stats = keen()
    assert parse_stats(format_stats(stats)) == merge(stats, stats, LATER) == stats


def test_only_the_last_hundred_hands_are_kept():
    played = with_hands(Stats(), range(130)).played
    assert [hand.link for hand in played] == [some_link(number) for number in range(30, 130)]


def test_two_copies_join_in_either_order_and_twice_is_once():
    shared = keen(hands=3, puzzles=5)
    one = with_puzzles(with_hands(shared, [7]), [10, 11])
    other = with_learned(with_puzzles(with_hands(shared, [8]), [20]), ["lesson:pass"], LATER)
    other = with_mistake_tried(other, other.mistakes[0].key, True, LATER)
    merged = merge(one, other, LATER)
    assert merged == merge(other, one, LATER) == merge(merged, other, LATER)
    assert (len(merged.played), len(merged.learned), merged.puzzling.tried) == (5, 3, 8)
    assert merged.puzzling.rating == one.puzzling.rating + other.puzzling.attempts[-1].change
    assert [mistake.solved for mistake in merged.mistakes] == [1, 0, 0]


def test_an_old_copy_cannot_undo_a_reset_but_keeps_what_came_after():
    reset = new_epoch(keen(3, 5), Stats(), LATER)
    assert merge(reset, keen(3, 5), LATER) == reset
    since = with_puzzles(with_hands(Stats(), [1], LATER), [1], LATER)
    assert merge(reset, since, LATER + DAY) == replace(since, epoch=reset.epoch)


def test_future_dates_are_brought_back_so_that_mistakes_still_come_due():
    future = parse_stats(FIXTURE.replace(str(NEW_YEAR)[:4], "9" + str(NEW_YEAR)[1:4]))
    assert not any(mistake.is_due(LATER) for mistake in future.mistakes)
    stats = mended(future, LATER)
    assert all(mistake.is_due(LATER) for mistake in stats.mistakes)
    assert max(stats.puzzling.last, stats.played[-1].at, stats.learned[-1][1]) < LATER


def test_a_mistake_returns_a_day_later_and_until_it_is_solved_twice():
    stats, now = keen(hands=1), NEW_YEAR + DAY // 2
    key, seen = stats.mistakes[0].key, []
    for is_right in [True, False, True, True, True, True, True, True]:
        seen.append(stats.mistakes[0].is_due(now))
        stats, now = with_mistake_tried(stats, key, is_right, now), now + DAY
    assert seen == [False, True, True, False, False, True, False, False]
    assert stats.mistakes[0].is_mastered
    assert with_findings(stats, some_link(0), Findings(5), [(8, "lead")], now) == stats


@pytest.mark.parametrize(("difficulty", "gain", "loss"), [(1000, 48, -48), (1400, 87, -9)])
def test_a_hard_puzzle_gains_more_and_loses_less(difficulty, gain, loss):
    ratings = [Puzzling().after(ID, difficulty, right, NEW_YEAR).rating for right in (True, False)]
    assert ratings == [FIRST_RATING + gain, FIRST_RATING + loss]


def test_only_a_first_try_is_rated():
    once = Puzzling().after(ID, 1000, False, NEW_YEAR)
    twice = once.after(ID, 1000, True, LATER)
    assert (twice.rating, twice.solved, twice.ids) == (once.rating, 0, [ID])


@settings(max_examples=200)
@given(st.sampled_from(list(paths(json.loads(FIXTURE)))), JUNK | st.integers(-2, 200))
def test_any_changed_value_is_refused_or_round_trips(path, value):
    data = holder = json.loads(FIXTURE)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    refused_or_sound(json.dumps(data).encode())
