"""Plays that other Hearts programs have been reported for."""

import pytest

from game.bots import LEVELS, bot_for
from tests.bots.traps import (
    ACE_OF_SPADES_ON_THE_TABLE,
    EAST_TAKES_IT,
    NOBODY_HAS_DIAMONDS,
    QUEEN_ON_THE_TABLE,
    WEST_IS_SHOOTING,
    with_totals,
)
from tests.bots.views import choice, turned


@pytest.fixture(params=[name for name in LEVELS if name != "easy"])
def plays(request):
    """What a level plays in a position, from every seat and with several seeds."""
    bot = bot_for(request.param)
    return lambda view: {choice(bot, turned(view, steps), seed=steps) for steps in range(4)}


def test_a_bot_does_not_take_the_queen_when_it_can_duck(plays):
    assert plays(QUEEN_ON_THE_TABLE) == {"4D"}


def test_a_bot_drops_the_queen_under_the_ace(plays):
    assert plays(ACE_OF_SPADES_ON_THE_TABLE) == {"QS"}


def test_a_bot_does_not_lead_a_suit_that_nobody_else_has(plays):
    assert plays(NOBODY_HAS_DIAMONDS) == {"3C"}


def test_a_bot_takes_a_few_hearts_to_stop_a_moon(plays):
    assert plays(WEST_IS_SHOOTING) == {"TH"}


def test_a_bot_does_not_end_a_match_that_it_would_lose(plays):
    assert "QS" not in plays(with_totals(EAST_TAKES_IT, 60, 40, 70, 95))
    assert not {"QS", "JH", "QH"} & plays(with_totals(EAST_TAKES_IT, 60, 40, 70, 99))


@pytest.mark.parametrize("totals", [(30, 60, 70, 95), (60, 40, 70, 80)])
def test_medium_still_gives_the_queen_away_when_that_loses_no_match(totals):
    assert choice(bot_for("medium"), with_totals(EAST_TAKES_IT, *totals)) == "QS"
