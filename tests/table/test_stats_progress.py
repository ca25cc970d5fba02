"""Puzzles, and the mistakes that come back as puzzles."""

import pytest
from msgspec.structs import replace

from game.table.stats.figures import MISTAKES_KEPT, derive
from game.table.stats.puzzles import FIRST_RATING
from game.table.stats.recording import mistake, mistake_tried, puzzle_tried
from game.table.stats.records import Attempt, PuzzleBalance, key_of
from game.table.timestamps import DAY
from tests.table.stats_games import NEW_YEAR
from tests.table.stats_records import some_link

ID = "0123abcd"
FOUND = mistake(some_link(0), 8, "lead", NEW_YEAR)


def test_a_mistake_returns_a_day_later_and_until_it_is_solved_twice():
    records, now, seen = [FOUND], NEW_YEAR + DAY // 2, []
    for is_right in [True, False, True, True, True, True, True, True]:
        latest = derive(records).mistakes[FOUND.key]
        seen.append(latest.is_due(now))
        if latest.is_due(now):
            records.append(mistake_tried(latest, is_right, now))
        now += DAY
    assert seen == [False, True, True, False, False, True, False, False]
    assert derive(records[::-1]).mistakes[FOUND.key].is_mastered


def test_a_mistake_dated_in_the_future_is_due_until_it_is_tried():
    future = replace(FOUND, at=NEW_YEAR + 900 * DAY)
    stats = derive([future, mistake_tried(future, False, NEW_YEAR)])
    assert (future.is_due(NEW_YEAR), stats.mistakes[FOUND.key].is_due(NEW_YEAR)) == (True, False)


def test_mastered_mistakes_make_room_before_the_oldest():
    found = [
        mistake(some_link(n), 8, "lead", n, solved=2 * (n == 9)) for n in range(MISTAKES_KEPT + 2)
    ]
    assert [each for each in found if each.key not in derive(found).mistakes] == [
        found[0],
        found[9],
    ]


@pytest.mark.parametrize(("difficulty", "gain", "loss"), [(1000, 48, -48), (1400, 87, -9)])
def test_a_hard_puzzle_gains_more_and_loses_less(difficulty, gain, loss):
    tries = [puzzle_tried(ID, difficulty, is_right, NEW_YEAR) for is_right in (True, False)]
    ratings = [derive([each]).puzzles.rating for each in tries]
    assert ratings == [FIRST_RATING + gain, FIRST_RATING + loss]


def test_only_a_first_try_is_rated():
    tries = [puzzle_tried(ID, 1000, False, NEW_YEAR), puzzle_tried(ID, 1000, True, NEW_YEAR + 1)]
    twice = derive(tries).puzzles
    assert (twice.rating, twice.solved, list(twice.ids)) == (FIRST_RATING - 48, 0, [ID])


def balance(origin, numbers, solved, rating):
    ids = tuple(f"{number:08x}" for number in numbers)
    last = Attempt(origin + len(ids), ids[-1], 5, rating)
    return PuzzleBalance(key_of(origin, len(ids)), last.at, origin, ids, solved, (last,))


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (balance(1, range(4), 3, 1100), (9, 6, 1300)),
        (balance(2, range(9, 13), 3, 1100), (13, 9, 1300)),
    ],
    ids=["an earlier copy", "another player"],
)
def test_old_puzzles_join_in_either_order(other, expected):
    both = [balance(1, range(9), 6, 1300), other]
    for puzzles in (derive(both).puzzles, derive(both[::-1]).puzzles):
        assert (puzzles.tried, puzzles.solved, puzzles.rating) == expected
