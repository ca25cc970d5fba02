from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Moon, PassCycle, Rules, Seat, shuffled_hands
from game.table.modes import Mode
from game.table.stats.counting import count_action, count_hand, count_review, has_hand, is_counted
from game.table.stats.hands import HANDS_KEPT
from game.table.stats.history import REVIEWS_KEPT, Stats
from game.table.stats.totals import Totals
from tests.table.stats_games import (
    LOSING,
    NEW_YEAR,
    SOUTH_SHOOTS,
    WEST_SHOOTS,
    WINNING,
    Player,
    daily,
    new_match,
    scoring,
)

MONDAY = date(2026, 1, 5)


def days(number):
    return MONDAY + timedelta(days=number)


def test_an_ordinary_tap_counts_nothing():
    before, after = scoring()
    assert not is_counted(before, before)
    assert not is_counted(after, after)
    assert not is_counted(None, new_match())


def test_a_scored_deal_is_a_hand_played_but_not_yet_a_match():
    totals = Player().act(*scoring(hands=WEST_SHOOTS)).totals
    assert (totals.deals, totals.points, totals.played) == (1, 26, 0)


def test_only_the_players_own_moon_counts():
    assert Player().act(*scoring(hands=SOUTH_SHOOTS)).totals.moons == 1
    assert Player().act(*scoring(hands=WEST_SHOOTS)).totals.moons == 0


def test_any_seat_can_be_counted():
    totals = count_action(
        Stats(), *scoring(LOSING, WEST_SHOOTS), NEW_YEAR, Seat.WEST
    ).overall.totals
    assert (totals.moons, totals.queens, totals.points, totals.won) == (1, 0, 0, 1)


def test_the_latest_hands_are_remembered_as_played_and_from_their_seat():
    deals = [scoring(hands=shuffled_hands(Random(seed)))[1].deal for seed in range(HANDS_KEPT + 1)]
    stats = Stats()
    for deal in deals:
        stats = count_hand(stats, deal, NEW_YEAR)
    assert [has_hand(stats, deal) for deal in deals] == [False] + [True] * HANDS_KEPT
    assert not has_hand(stats, deals[-1], Seat.WEST)
    otherwise = deals[-1].rewound(0)
    while not otherwise.is_over:
        otherwise = otherwise.play(otherwise.turn, max(otherwise.legal))
    assert not has_hand(stats, otherwise)


def test_luck_counts_the_queen_dealt_and_not_the_queen_taken():
    assert Player().act(*scoring(hands=WEST_SHOOTS)).totals.queens == 1
    assert Player().act(*scoring(hands=SOUTH_SHOOTS)).totals.queens == 0


def test_the_best_score_is_the_lowest_that_won():
    player = Player()
    for totals in [(40, 100, 90, 90), (12, 100, 90, 90), (30, 100, 90, 90)]:
        player.act(*scoring(totals, SOUTH_SHOOTS))
    player.act(*scoring((-20, 0, 99, 99), WEST_SHOOTS))  # loses with 6
    assert (player.totals.played, player.totals.won, player.totals.best_score) == (4, 3, 12)


@pytest.mark.parametrize(
    ("rules", "best"),
    [
        (Rules(target=50), None),
        (Rules(jack_of_diamonds=True), None),
        (Rules(moon=Moon.SUBTRACT), None),
        (Rules(passing=PassCycle.NEVER), 10),
    ],
)
def test_only_standard_scoring_to_100_sets_the_best_score(rules, best):
    totals = Player().act(*scoring(WINNING, SOUTH_SHOOTS, rules=rules)).totals
    assert (totals.won, totals.best_score) == (1, best)


def test_a_shared_place_is_the_better_one():
    assert Player().act(*scoring((66, 0, 40, 90), SOUTH_SHOOTS)).totals.places == (0, 1, 0, 0)


def test_an_abandoned_match_is_not_played_but_keeps_its_hands_and_ends_the_streak():
    totals = Player().play("WWA").totals
    assert (totals.played, totals.deals, totals.streak.current, totals.streak.best) == (2, 3, 0, 2)


def test_a_match_left_before_any_hand_is_scored_spares_the_streak():
    unscored, _ = scoring()
    assert Player().play("WW").act(unscored, new_match()).totals.streak.current == 2


def test_a_match_left_during_its_second_hand_ends_the_streak():
    second_hand, _ = scoring(number=2)
    assert Player().play("WW").act(second_hand, new_match()).totals.streak.current == 0


def test_help_marks_the_match_once_it_is_finished():
    player = Player().act(*scoring(id="one", assisted=True))
    assert player.totals.assisted == 0
    assert player.act(*scoring(WINNING, number=2, id="one", assisted=True)).totals.assisted == 1


def test_a_hand_or_a_match_offered_again_counts_once():
    first, last = scoring(id="one"), scoring(WINNING, number=2, id="one")
    player = Player().act(*first).act(*first).act(*last).act(*last)
    player.act(*scoring(LOSING, number=3, id="one")).act(first[1], new_match())
    assert (player.totals.deals, player.totals.played, player.totals.streak.current) == (2, 1, 1)


def test_each_level_has_its_own_figures_and_its_own_streak():
    overall = Player().play("WW", level="easy").play("L").play("W", level="easy").stats.overall
    assert (overall.levels["easy"].streak.current, overall.levels["medium"].played) == (3, 1)
    assert (overall.totals.streak.current, overall.totals.streak.best) == (1, 2)


@given(st.text("WWWLA", max_size=60))
def test_archiving_old_matches_changes_no_figure(results):
    totals = Player().play(results).totals
    runs = [len(run) for run in results.replace("A", "L").split("L")]
    assert (totals.streak.current, totals.streak.best) == (runs[-1], max(runs))
    assert (totals.deals, totals.won) == (len(results), results.count("W"))
    assert totals.played == len(results.replace("A", ""))


def test_a_clock_that_steps_back_keeps_the_order_of_play():
    player = Player().play("L")
    player.now = NEW_YEAR // 2
    assert player.play("WW").totals.streak.current == 2


def test_practice_counts_for_nothing():
    before, after = scoring(WINNING, SOUTH_SHOOTS, mode=Mode.PRACTICE)
    another = replace(new_match(), mode=Mode.PRACTICE)
    assert Player().act(before, after).act(after, another).stats == Stats()


def test_a_finished_daily_deal_counts_only_towards_its_streak():
    stats = Player().act(*daily(MONDAY)).stats
    assert (stats.daily_streak(MONDAY), stats.overall.totals) == (1, Totals())


def test_an_unfinished_daily_deal_counts_for_nothing():
    before, after = scoring(number=3, mode=Mode.DAILY, day=MONDAY)
    tomorrows = replace(new_match(), mode=Mode.DAILY, day=days(1))
    assert Player().act(before, after).act(after, tomorrows).stats == Stats()


def test_the_daily_streak_stands_until_a_whole_day_is_missed():
    player = Player().act(*daily(days(0))).act(*daily(days(1))).act(*daily(days(1)))
    assert [player.stats.daily_streak(days(number)) for number in (1, 2, 3)] == [2, 2, 0]
    stats = player.act(*daily(days(3))).stats
    assert (stats.daily_streak(days(3)), stats.daily.best) == (1, 2)


def test_a_hand_reviewed_twice_has_one_accuracy():
    once = count_review(Stats(), "hand", 81.4, NEW_YEAR)
    assert [review.accuracy for review in once.reviews] == [81]
    assert count_review(once, "hand", 50, NEW_YEAR + 1) == once


def test_only_the_latest_reviews_are_kept():
    stats = Stats()
    for number in range(50):
        stats = count_review(stats, f"hand {number}", number, NEW_YEAR)
    assert [review.accuracy for review in stats.reviews] == list(range(50 - REVIEWS_KEPT, 50))
