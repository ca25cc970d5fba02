from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Moon, PassCycle, Rules, Seat, Variant
from game.table.links import parse_link
from game.table.modes import Mode
from game.table.seating import BOT, Occupant, alone_at
from game.table.stats.figures import HANDS_KEPT, REVIEWS_KEPT, Stats, derive
from game.table.stats.recording import makes_records, match_result, played_hand
from game.table.stats.records import OccupantKind
from game.table.stats.totals import Totals
from tests.games import games_until_over, new_game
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
from tests.table.stats_records import hands, review, some_link

MONDAY = date(2026, 1, 5)


def days(number):
    return MONDAY + timedelta(days=number)


def streak(stats, today):
    return run.length if (run := stats.daily_run(today)) else 0


def test_an_ordinary_tap_counts_nothing():
    before, after = scoring()
    assert not makes_records(before, before)
    assert not makes_records(after, after)
    assert not makes_records(None, new_match())


def test_a_scored_deal_is_a_hand_played_but_not_yet_a_match():
    totals = Player().act(*scoring(hands=WEST_SHOOTS)).totals
    assert (totals.deals, totals.points, totals.played) == (1, 26, 0)


def test_only_the_players_own_moon_counts():
    assert Player().act(*scoring(hands=SOUTH_SHOOTS)).totals.moons == 1
    assert Player().act(*scoring(hands=WEST_SHOOTS)).totals.moons == 0


def test_any_seat_can_be_counted():
    totals = Player().act(*scoring(LOSING, WEST_SHOOTS, seating=alone_at(Seat.WEST))).totals
    assert (totals.moons, totals.queens, totals.points, totals.won) == (1, 0, 0, 1)


def test_a_match_holds_who_sat_where_and_its_score_sheet():
    *_, game = games_until_over(new_game(level="easy"))
    game = replace(game, seating=(BOT, Occupant(True, "Ann", "fox"), BOT, Occupant(True, "Bob")))
    seats, deals = match_result(game, NEW_YEAR).seats, game.match.finished_deals()
    assert [(each.role, each.name) for each in seats[:2]] == [
        (OccupantKind.BOT, ""),
        (OccupantKind.PERSON, "Ann"),
    ]
    assert list(zip(*[each.scores for each in seats], strict=True)) == [d.scores for d in deals]
    assert tuple(each.total for each in seats) == game.match.totals


def test_a_hand_holds_a_link_for_each_of_its_people():
    _, game = scoring()
    links = [each.link for each in played_hand(game, [Seat.WEST, Seat.EAST], NEW_YEAR).seats]
    assert [link and parse_link(link).seat for link in links] == ["", Seat.WEST, "", Seat.EAST]
    assert parse_link(links[1]).deal.plays == game.deal.plays


def test_only_the_latest_hands_and_their_reviews_are_used():
    stats = derive([*hands(range(130)), review(29), review(30)])
    assert [hand.link for hand in stats.played] == [some_link(n) for n in range(30, 130)]
    assert (list(stats.findings), len(stats.recent_ids)) == ([some_link(30)], HANDS_KEPT + 1)


@given(st.text("WLA", max_size=30))
def test_adding_records_one_by_one_gives_the_figures_of_them_all(results):
    player, stats = Player().play(results).act(*scoring()), Stats()
    for record in player.records:
        stats.add([record])
    assert stats == player.stats


@given(st.permutations(range(9)))
def test_no_order_of_records_changes_a_count(order):
    player = Player().play("WLAW").act(*scoring())
    totals = derive([player.records[place] for place in order]).of(Variant.CLASSIC).totals
    assert (totals.places, totals.deals) == (player.totals.places, 5)


def test_a_match_that_one_copy_finished_and_another_abandoned_is_finished():
    first, last = scoring(id="one"), scoring(WINNING, number=2, id="one")
    both = (
        Player().act(*first).act(first[1], new_match()).by_id
        | Player().act(*first).act(*last).by_id
    )
    totals = derive(list(both.values())).of(Variant.CLASSIC).totals
    assert (totals.deals, totals.won, totals.streak.broken) == (2, 1, False)


def test_matches_with_friends_leave_the_solo_figures_alone():
    _, game = scoring(WINNING, mode=Mode.FRIENDS)
    records = [played_hand(game, [Seat.SOUTH], NEW_YEAR), match_result(game, NEW_YEAR)]
    figures = derive(records).of(Variant.CLASSIC)
    assert (figures.friends.places, figures.totals) == ((1, 0, 0, 0), Totals())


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
    assert (
        Player()
        .play("WW")
        .act(*scoring(id=second_hand.id))
        .act(second_hand, new_match())
        .totals.streak.current
        == 0
    )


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
    game = (
        Player()
        .play("WW", level="easy")
        .play("L")
        .play("W", level="easy")
        .stats.of(Variant.CLASSIC)
    )
    assert (game.levels["easy"].streak.current, game.levels["medium"].played) == (3, 1)
    assert (game.totals.streak.current, game.totals.streak.best) == (1, 2)


@given(st.text("WWWLA", max_size=60))
def test_the_figures_follow_from_the_results(results):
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
    assert (streak(stats, MONDAY), stats.variants) == (1, {})


def test_an_unfinished_daily_deal_counts_for_nothing():
    before, after = scoring(number=3, mode=Mode.DAILY, day=MONDAY)
    tomorrows = replace(new_match(), mode=Mode.DAILY, day=days(1))
    stats = Player().act(before, after).act(after, tomorrows).stats
    assert (stats.daily_runs, stats.variants) == ([], {})


def test_the_daily_streak_stands_until_a_whole_day_is_missed():
    player = Player().act(*daily(days(0))).act(*daily(days(1))).act(*daily(days(1)))
    assert [streak(player.stats, days(number)) for number in (1, 2, 3)] == [2, 2, 0]
    stats = player.act(*daily(days(3))).stats
    assert (streak(stats, days(3)), stats.best_daily_run) == (1, 2)


def test_a_day_from_a_wrong_clock_does_not_break_the_daily_streak():
    player = Player().act(*daily(days(0))).act(*daily(days(900))).act(*daily(days(1)))
    assert streak(player.stats, days(1)) == 2


def accuracies(reviews):
    return [each.accuracy for each in derive(reviews).of(Variant.CLASSIC).reviews]


def test_the_same_cards_reviewed_twice_have_one_accuracy():
    assert accuracies([review(1, 81, deal="same"), review(2, 50, deal="same")]) == [81]


def test_only_the_latest_reviews_are_kept():
    reviews = [review(number, number, deal=str(number)) for number in range(50)]
    assert accuracies(reviews) == list(range(50 - REVIEWS_KEPT, 50))
