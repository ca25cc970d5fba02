import json

from game.table import actions
from game.table.helped import helped_steps
from game.table.saved import dump_state, parse_state
from game.table.solo_state import BlunderWarning, SoloState
from game.table.stats.recording import played_hand
from tests.games import game_where, new_game, step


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


def test_a_hands_record_keeps_its_help():
    game = actions.take_hint(new_game()).game
    while not game.deal.is_over:
        game = step(game).game
    assert played_hand(game, [game.player], at=0).own.helped == 1
