"""Two blunders that no level from medium up makes, and that no hint advises."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from game.bots import bot_for
from game.bots.blunders import sensible_plays
from game.bots.deduction import possible_takers
from game.bots.learned.boards import CARD_AT
from game.bots.learned.position import batch_of_view
from game.coach import hint
from game.engine import QUEEN_OF_SPADES, SUIT_CARDS, Variant, cards, legal_plays
from game.lab.puzzles.heuristic_batch import heuristic_plays
from tests.bots.endings import (
    last_chances,
    partners_sure_tricks,
    queen_held_back,
    takers_of_the_queen,
)
from tests.bots.views import choice, holding

players = pytest.mark.parametrize("player", ["medium", "hard", "expert", "hint"])

# About one deal in a hundred has such a position. These are the first seeds that give one.
MOON_SEEDS = {
    Variant.CLASSIC: [1, 15, 21, 28, 62, 103],
    Variant.PARTNERS: [1, 15, 21, 28, 62, 103],
    Variant.BLACK_MARIA: [3, 11, 28, 274, 1177],
    Variant.SPOT: [1, 10, 11, 15, 62, 103],
}
QUEEN_SEEDS = [71, 102, 324, 502, 1934, 2071, 2299, 2343, 2605, 2768]

# West has every heart, and East has just thrown the queen on West's trick.
WEST_HAS_THE_HEARTS = """S:2C W:AC N:3C E:4C  W:KC N:5C E:2H S:6C  W:AH N:3H E:4H S:5H
    W:KH N:6H E:7H S:8H  W:QH N:9H E:TH S:JH"""
QUEEN_UNDER_THE_JACK = holding("7C QC 2D 3D 4D 2S 3S 4S", f"{WEST_HAS_THE_HEARTS} W:JC N:8C E:QS")


def card_of(player, view):
    if player == "hint":
        return min(hint(view, 0).cards)
    return bot_for(player).choose_play(view, Random(0))


@cache
def moons_to_stop(variant):
    return list(last_chances(variant, MOON_SEEDS[variant]))


@cache
def queens_to_keep():
    return list(partners_sure_tricks(QUEEN_SEEDS))


@players
@pytest.mark.parametrize("variant", Variant)
def test_an_opponents_moon_is_not_completed_when_another_card_stops_it(player, variant):
    positions = moons_to_stop(variant)
    by_ducking = [fatal.isdisjoint(variant.penalty_cards) for _, fatal in positions]
    assert set(by_ducking) == {True, False}
    assert [view for view, fatal in positions if card_of(player, view) in fatal] == []


@players
def test_the_queen_is_not_thrown_on_a_trick_that_a_partner_has_to_win(player):
    assert len(queens_to_keep()) >= len(QUEEN_SEEDS)
    assert [view for view, _ in queens_to_keep() if card_of(player, view) is QUEEN_OF_SPADES] == []


def test_the_possible_takers_are_those_of_every_way_to_share_the_suit():
    deals = [each for seed in range(60) for each in queen_held_back(seed) if len(each.tricks) > 5]
    views = [each.view(each.turn) for each in deals if QUEEN_OF_SPADES in each.legal]
    sizes = set()
    for view in views:
        if len(view.unseen & SUIT_CARDS[view.trick.with_card(QUEEN_OF_SPADES).led]) < 5:
            takers = set(possible_takers(view, QUEEN_OF_SPADES))
            assert takers == takers_of_the_queen(view)
            sizes.add(len(takers))
    assert sizes >= {1, 2, 3}


def test_taking_the_queen_is_preferred_to_a_moon_that_opens_the_same_gap():
    assert sensible_plays(QUEEN_UNDER_THE_JACK) == cards("QC")


def test_a_moon_that_wins_this_seat_the_match_may_be_let_through():
    view = replace(QUEEN_UNDER_THE_JACK, totals=(10, 60, 80, 50))
    assert sensible_plays(view) == cards("7C QC")


def test_a_moon_that_costs_less_than_stopping_it_may_be_let_through():
    plays = f"{WEST_HAS_THE_HEARTS} W:JC N:KS E:QS".replace("N:5C", "N:AS")
    view = holding("7C QC 2D 3D 4D 2S 3S 4S", plays, game="black-maria")
    assert sensible_plays(view) == legal_plays(view) == cards("7C QC")


def test_medium_takes_the_last_points_of_a_moon_though_a_later_seat_might():
    plays = """S:2C W:3C N:AC E:4C  N:KC E:2H S:6C W:5C  N:AH E:4H S:5H W:3H
        N:KH E:7H S:8H W:6H  N:QH E:TH S:JH W:9H  N:9C E:QS"""
    view = holding("7C JC 2D 3D 4D 2S 3S 4S", plays, game="spot")
    assert sensible_plays(view) == cards("7C JC")
    assert choice(bot_for("medium"), view) == "JC"


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (10, 60, 80, 50), (90, 88, 20, 95)])
def test_the_batched_copy_of_medium_stops_the_same_moons(totals):
    for view, _ in moons_to_stop(Variant.CLASSIC):
        view = replace(view, totals=totals)
        (slot,) = heuristic_plays(batch_of_view(view), np.zeros(1, np.int64))
        assert CARD_AT[slot] == card_of("medium", view)
