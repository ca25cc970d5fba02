import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import LEVELS
from game.table.stats.counting import count_review
from game.table.stats.hands import HANDS_KEPT, OwnHands
from game.table.stats.history import Stats
from game.table.stats.merging import merge
from game.table.stats.saved import (
    MAX_FILE_BYTES,
    NewerStatsError,
    UnreadableStatsError,
    format_stats,
    parse_file,
    parse_stats,
)
from game.web.presenters.stats.page import overview
from tests.table.stats_games import NEW_YEAR, Player, daily

FORMAT_1 = (Path(__file__).parent.parent / "fixtures" / "stats-1.json").read_text()
FORMAT_2 = (Path(__file__).parent.parent / "fixtures" / "stats-2.json").read_text()
INDENTED = json.dumps(json.loads(FORMAT_1), indent=4, sort_keys=True)


def edited(*path, to):
    data = holder = json.loads(FORMAT_2)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = to
    return json.dumps(data).encode()


def paths(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(min(len(value), 12)):
            yield from paths(value[step], (*path, step))


def test_a_mirror_of_format_1_opens_for_ever():
    stats = parse_stats(FORMAT_1)
    totals = stats.overall.totals
    assert (totals.played, totals.won, totals.best_score) == (30, 8, 22)
    assert (totals.deals, totals.moons, totals.streak.current, totals.streak.best) == (335, 3, 0, 2)
    assert (stats.daily.length, stats.daily.best, stats.reviews[-1].accuracy) == (4, 9, 83)


def test_a_mirror_of_format_2_opens_for_ever():
    stats = parse_stats(FORMAT_2)
    assert replace(stats, hands=None, friends=Stats().friends) == parse_stats(FORMAT_1)
    assert (stats.friends.places, len(stats.hands.keys)) == ((8, 5, 5, 5), 3)


def test_a_whole_number_may_be_written_with_a_point():
    assert parse_file(edited("reviews", 0, 2, to=67.0)) == parse_stats(FORMAT_2)


def test_the_largest_figures_that_format_1_took_can_be_played_on():
    player = Player()
    player.stats = parse_file(edited("archive", "levels", "easy", 2, to=10**14))
    player.now += 100 * 24 * 60 * 60_000
    assert parse_stats(format_stats(player.play("W" * 20).stats)) == player.stats


def test_a_veterans_statistics_stay_under_3_kb():
    player = Player()
    for level in LEVELS:
        player.play("WLWAL" * 60, level=level)
    stats = player.act(*daily(date(2026, 1, 1))).stats
    for number in range(99):
        stats = count_review(stats, str(number), 100, player.tick(), weight=1300, slips=500)
    stats = replace(
        stats, hands=OwnHands(NEW_YEAR, NEW_YEAR, "0123abcd" * HANDS_KEPT, "3fff" * HANDS_KEPT)
    )
    assert len(format_stats(stats)) < 3000


@pytest.mark.parametrize("text", [FORMAT_1, INDENTED, INDENTED.replace("\n", "\r\n") + "\r\n\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_file_saved_again_by_an_editor_loads_the_same(text, encoding, mark):
    assert parse_file((mark + text).encode(encoding)) == parse_stats(FORMAT_1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Hearts statistics file"),
        (b'{"name": "another program"}', "not a Hearts statistics file"),
        (b"[" * 100_000, "not a Hearts statistics file"),
        (FORMAT_1[:200].encode(), "cut short at line 1"),
        (FORMAT_1.encode() * 2, "damaged"),
        (FORMAT_1.replace('"epoch"', '"epoch":1,"epoch"').encode(), "damaged"),
        (FORMAT_1.replace('"daily"', '"weekly"').encode(), "“daily” part is missing"),
        (FORMAT_1.encode().ljust(MAX_FILE_BYTES + 1), "over 1 MB"),
        (edited("epoch", to=float("nan")), "“epoch” part"),
        (edited("matches", 0, 2, to="<b>easy</b>"), "“matches” part"),
        (edited("matches", 0, 4, to=-1), "“matches” part"),
        (edited("matches", 0, 5, to=500), "“matches” part"),
        (edited("archive", "streak", 2, to=500), "“archive” part"),
        (edited("reviews", 0, 2, to=101), "“reviews” part"),
        (edited("forms", to=[[-1, 0]]), "“forms” part"),
        (edited("daily", 0, to="2030-01-01"), "“daily” part"),
        (edited("reviews", 0, 2, to=True), "“reviews” part"),
        (edited("reviews", 0, 2, to=66.5), "“reviews” part"),
        (edited("matches", 0, to=["a2ee39e0", 1768382527069, "easy"]), "“matches” part"),
        (edited("matches", 0, 1, to=5), "“matches” part"),
        (edited("hands", 2, to="abc"), "“hands” part"),
        (edited("friends", "latest", 0, 2, to=5), "“friends” part"),
        (edited("archive", "levels", "easy", 2, to=2**53), "too large to be true"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableStatsError, match=cause):
        parse_file(content)


def test_a_later_format_is_told_apart_from_damage():
    with pytest.raises(NewerStatsError):
        parse_stats('{"format": "hearts-statistics", "version": 99}')


def refused_or_sound(content):
    try:
        stats = parse_file(content)
    except UnreadableStatsError:
        return
    assert parse_stats(format_stats(stats)) == stats
    for ours in (Stats(), parse_stats(FORMAT_1)):
        merged = merge(ours, stats, 2 * NEW_YEAR)
        assert parse_stats(format_stats(merged)) == merged
        assert len(overview(merged, date(2026, 3, 1))["figures"]) == 6


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.dates().map(str),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=500)
@given(st.sampled_from(list(paths(json.loads(FORMAT_2)))), JUNK | st.integers(-2, 200))
def test_any_changed_value_is_refused_or_round_trips(path, value):
    refused_or_sound(edited(*path, to=value))


@given(st.integers(0, len(FORMAT_1)), st.integers(0, len(FORMAT_1)), st.binary(max_size=8))
def test_any_changed_bytes_are_refused_or_round_trip(start, end, patch):
    refused_or_sound(FORMAT_1[:start].encode() + patch + FORMAT_1[end:].encode())
