"""What the shipped networks have learned of each game."""

import pytest

from game.engine import Rules, Variant
from game.lab.arena import Duel, run_duel

# Spot is the nearest to the classic game, so it takes the most deals to show a difference.
DEALS = {Variant.PARTNERS: 512, Variant.BLACK_MARIA: 512, Variant.SPOT: 2560}


def edge(first, second, game, deals):
    return run_duel(Duel((first, second), deals, rules=Rules(variant=game), lockstep=True)).edge


@pytest.mark.parametrize("game", DEALS)
def test_hard_beats_itself_taking_the_game_for_the_classic_one(game):
    found = edge("hard", "classic:hard", game, DEALS[game])
    assert found.mean > found.margin


@pytest.mark.parametrize("game", Variant)
def test_the_quick_network_is_close_behind_the_large_one(game):
    found = edge("hard", "quick:hard", game, 128)
    assert found.margin > 0  # they are not one and the same
    assert found.mean < game.moon_points / 13
