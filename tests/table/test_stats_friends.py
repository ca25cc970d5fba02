"""Matches with friends count apart from the rest, each once."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.table.modes import Mode
from game.table.stats.counting import count_friends_match
from game.table.stats.friends import MEETINGS_KEPT
from game.table.stats.history import Stats
from game.table.stats.merging import merge, new_epoch
from game.table.stats.saved import format_stats, parse_stats
from game.table.stats.totals import Totals
from tests.table.stats_games import DAY, NEW_YEAR, WINNING, Player, new_match, scoring

NOW = NEW_YEAR + 500 * DAY


def offered(numbers, stats=None):
    """Match n ended on day n, and every fourth was won."""
    stats = stats or Stats()
    for n in numbers:
        stats = count_friends_match(stats, f"match {n}", n % 4 + 1, NEW_YEAR + n * DAY, NOW)
    return stats


def test_they_leave_the_solo_figures_alone():
    stats = offered(range(5))
    assert (stats.friends.played, stats.friends.won, stats.friends.places) == (5, 2, (2, 1, 1, 1))
    assert (stats.overall.totals, stats.is_empty) == (Totals(), False)
    before, after = scoring(WINNING, mode=Mode.FRIENDS)
    assert Player().act(before, after).act(before, new_match()).stats == Stats()


def test_the_record_is_bounded_and_still_knows_its_oldest_match():
    stats = offered(range(400))
    assert (stats.friends.played, len(stats.friends.latest)) == (400, MEETINGS_KEPT)
    assert offered(range(400), stats) == stats
    assert len(format_stats(stats)) < 800


def test_a_match_seen_after_later_ones_still_counts():
    assert offered([*range(10, 50), 3, 60, 55]).friends.played == 43


@pytest.mark.parametrize("backup", [0, 5, 30, 60])
def test_a_mirror_and_an_old_backup_together_count_each_once(backup):
    mirror, session = offered(range(60)), offered([*range(backup), 59, 60, 61])
    merged = merge(session, mirror, NOW)
    assert merged.friends == offered(range(62)).friends
    assert offered(range(62), merged) == merged == merge(merged, mirror, NOW)


def test_a_match_that_ended_before_a_reset_is_not_counted_again():
    before = offered(range(30))
    reset = new_epoch(before, Stats(), NEW_YEAR + 30 * DAY - 1)
    assert offered(range(30), reset).is_empty
    assert merge(reset, before, NOW).is_empty
    fresh_session = offered([29, 30])  # which has not heard of the reset
    assert merge(fresh_session, reset, NOW).friends.played == 1


def test_a_loaded_file_replaces_them():
    loaded = new_epoch(offered(range(9)), offered(range(2)), NOW)
    assert merge(offered(range(9), loaded), offered(range(9)), NOW).friends.played == 2


def test_a_place_that_could_not_be_read_back_is_refused():
    with pytest.raises(ValueError, match="not a place"):
        count_friends_match(Stats(), "match", 0, NEW_YEAR, NOW)


ORDERS = st.lists(st.integers(0, 60), max_size=90)


@given(ORDERS, ORDERS)
def test_in_no_order_is_a_match_counted_twice(ours, theirs):
    merged = offered(ours + theirs, merge(offered(ours), offered(theirs), NOW))
    distinct = len({*ours, *theirs})
    assert min(distinct, MEETINGS_KEPT) <= merged.friends.played <= distinct
    assert parse_stats(format_stats(merged)) == merged
