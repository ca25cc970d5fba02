import json
from dataclasses import replace

import pytest

from game.table import actions
from game.table.helped import helped_steps
from game.table.saved import dump_state, parse_state
from game.table.solo_state import BlunderWarning, SoloState
from game.table.stats.counting import count_hand, count_review, help_in_hand
from game.table.stats.hands import HANDS_KEPT
from game.table.stats.history import Stats
from game.table.stats.merging import merge
from game.table.stats.saved import UnreadableStatsError, format_stats, parse_stats
from tests.coach.deals import played
from tests.games import game_where, new_game, step
from tests.table.stats_games import NEW_YEAR


def with_a_choice(deal_number, trick):
    return game_where(
        lambda game: (
            (game.match.deal_number, len(game.deal.tricks) + 1) == (deal_number, trick)
            and len(game.deal.legal) > 1
        )
    )


def steps(game):
    return [sorted(helped_steps(each)) for each in game.helped]


def test_a_hint_marks_the_decision_that_is_due_and_no_other():
    assert steps(actions.take_hint(new_game()).game) == [[0]]
    assert steps(actions.take_hint(with_a_choice(3, trick=5)).game) == [[], [], [5]]


def test_an_undo_marks_the_decision_that_it_takes_back():
    assert steps(actions.undo(step(with_a_choice(1, trick=5)).game).game) == [[5]]


def test_help_stays_with_its_deal_and_in_the_save():
    game = actions.take_hint(new_game()).game
    while game.match.deal_number == 1:
        game = step(game).game
    assert (game.helped_in(1), game.helped_in(2)) == (1, 0)
    state = SoloState(game, 3, warning=BlunderWarning(min(game.view.hand), 4, for_the_match=False))
    loaded = parse_state(json.loads(json.dumps(dump_state(state))))
    assert (loaded, loaded.game.helped) == (state, game.helped)


def test_each_remembered_hand_keeps_its_help_through_storage_trimming_and_a_merge():
    deal = played()
    deals = [replace(deal, setup=replace(deal.setup, salt=str(n))) for n in range(HANDS_KEPT + 4)]
    helped = [n % 3 * (1 << n % 13) for n in range(len(deals))]
    copies = [Stats(), Stats()]
    for number, each in enumerate(deals):
        which = number >= 20
        copies[which] = count_hand(copies[which], each, NEW_YEAR + number, helped=helped[number])
    stats = parse_stats(format_stats(merge(*copies, NEW_YEAR + 99)))
    assert [help_in_hand(stats, each) for each in deals] == [0] * 4 + helped[4:]


@pytest.mark.parametrize("helped", ["0001" * 2, "ffff", "12", "zzzz"])
def test_help_that_fits_no_hand_is_refused(helped):
    data = json.loads(format_stats(count_hand(Stats(), played(), NEW_YEAR)))
    data["hands"][3] = helped
    with pytest.raises(UnreadableStatsError, match="hands"):
        parse_stats(json.dumps(data))


def test_each_review_keeps_its_form_through_storage_trimming_and_a_merge():
    copies = [Stats(), Stats()]
    for n in range(26):
        copies[n % 2] = count_review(copies[n % 2], str(n), n, NEW_YEAR + n, n % 3 * n, n % 3)
    stats = parse_stats(format_stats(merge(*copies, NEW_YEAR + 99)))
    assert [review.accuracy for review in stats.reviews] == list(range(6, 26))
    assert list(stats.forms) == [(n % 3 * n, n % 3) for n in range(7, 26)]
