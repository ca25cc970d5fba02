"""Statistics dated in the future keep their figures, and do not date what follows."""

from dataclasses import replace
from datetime import date

import pytest

from game.table.stats.counting import count_friends_match, count_hand, count_review
from game.table.stats.history import Stats
from game.table.stats.mending import mended
from game.table.stats.merging import merge, new_epoch
from game.table.stats.saved import format_stats, parse_file, parse_stats
from game.table.timestamps import day_of
from tests.table.stats_games import DAY, NEW_YEAR, Player, daily, scoring

TODAY = NEW_YEAR + 100 * DAY
IN_2033 = NEW_YEAR + 2600 * DAY


def at(moment, stats=None):
    player = Player()
    player.now, player.stats = moment, stats or Stats()
    return player


@pytest.mark.parametrize("future", [IN_2033, 10**14])
def test_a_match_dated_in_the_future_is_kept_and_the_next_is_dated_today(future):
    stats = Player().play("LW" * 15).stats
    *sound, last = stats.entries
    file = format_stats(replace(stats, entries=(*sound, last._replace(begun=future))))
    player = at(TODAY, parse_file(file.encode())).play("W")
    assert day_of(player.stats.entries[-1].begun) == day_of(TODAY)
    assert (player.totals.played, player.totals.streak.current) == (31, 2)
    assert parse_stats(format_stats(player.stats)) == player.stats


def test_every_part_of_a_file_from_the_future_takes_the_day_of_its_loading():
    stats = at(IN_2033).play("WWL" * 10).act(*daily(day_of(IN_2033))).stats
    stats = count_hand(count_review(stats, "hand", 70, IN_2033), scoring()[1].deal, IN_2033)
    for number in range(25):
        stats = count_friends_match(stats, str(number), 1, IN_2033 - number, IN_2033)
    loaded = new_epoch(Stats(), stats, TODAY)
    moments = [
        *(loaded.overall.first, loaded.overall.last, loaded.reviews[0].at, loaded.daily.at),
        *(loaded.hands.last, loaded.friends.older.last, loaded.friends.latest[-1].ended),
    ]
    assert {*map(day_of, moments), loaded.daily.last} == {day_of(TODAY)}
    assert (loaded.overall.totals, loaded.friends.won) == (stats.overall.totals, 25)
    assert parse_stats(format_stats(loaded)) == loaded


@pytest.mark.parametrize("since", [0, 3, 45])
@pytest.mark.parametrize("sound", ["", "WL" * 3])
def test_a_mirror_that_was_never_mended_adds_nothing_twice(sound, since):
    mirror = at(IN_2033, Player().play(sound).stats).play("W" * 30).stats
    session = at(TODAY, mended(mirror, TODAY)).play("L" * since)
    assert merge(session.stats, mirror, TODAY + 9 * DAY).overall.totals == session.totals


def test_an_archive_that_reaches_into_the_future_does_not_swallow_todays_match():
    mirror = at(IN_2033, Player().play("L").stats).play("W" * 30).stats
    assert merge(at(TODAY).play("W").stats, mirror, TODAY + DAY).overall.totals.played == 32


def test_a_server_whose_clock_is_not_yet_set_redates_nothing():
    stats = at(TODAY).play("WW").act(*daily(date(2026, 4, 11))).stats
    assert mended(stats, 5 * DAY) == stats
