"""What every level promises."""

from functools import cache
from random import Random

import pytest

from game.bots import DEFAULT_LEVEL, LEVELS, bot_for
from game.engine import cards, legal_plays, pass_objection
from tests.bots.views import choice, turned
from tests.engine.positions import EVERY_RULES, SOUTH, random_positions

each_level = pytest.mark.parametrize("level", LEVELS)


@cache
def situations():
    """Deals and the seat to choose: passes and plays, under many rules and totals."""
    rng, found = Random(0), []
    for seed in range(16):
        rules = rng.choice(EVERY_RULES)
        totals = tuple(rng.randrange(rules.target) for _ in range(4))
        first, *rest = random_positions(seed, rules, totals)
        with_a_choice = [deal for deal in rest if len(deal.legal) > 1]
        found += [(deal, deal.turn or SOUTH) for deal in (first, *rng.sample(with_a_choice, 2))]
    return found


@cache
def choices(level):
    return [choice(bot_for(level), deal.view(seat)) for deal, seat in situations()]


def test_the_default_level_is_medium():
    assert LEVELS[DEFAULT_LEVEL].name == "medium"


@each_level
def test_a_level_is_made_once(level):
    assert bot_for(level) is bot_for(level)


@each_level
def test_every_choice_is_legal(level):
    for (deal, seat), chosen in zip(situations(), choices(level), strict=True):
        view = deal.view(seat)
        if view.is_passing:
            assert pass_objection(view, cards(chosen)) is None
        else:
            assert cards(chosen) <= legal_plays(view)


@each_level
def test_the_same_view_and_seed_give_the_same_choice_whatever_came_before(level):
    fresh = LEVELS[level].factory()
    backwards = [choice(fresh, deal.view(seat)) for deal, seat in reversed(situations())]
    assert backwards[::-1] == choices(level)


@each_level
def test_no_choice_changes_when_the_human_changes_seats(level):
    # The human sits South, so turning the table puts another of the players in that chair.
    views = [turned(deal.view(seat), 1 + n % 3) for n, (deal, seat) in enumerate(situations())]
    assert [choice(bot_for(level), view) for view in views] == choices(level)
