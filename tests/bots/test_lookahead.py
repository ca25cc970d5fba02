import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from game.bots import bot_for, expert, lookahead
from game.bots.learned.batch import Batch
from game.bots.lookahead import CARDS_PER_CHUNK, Lookahead, replay
from game.bots.scheduling import scheduled_by
from game.engine import DECK, HEARTS, QUEEN_OF_SPADES, Passing, Rules, Variant, cards
from tests.bots.traps import QUEEN_ON_THE_TABLE
from tests.bots.views import choice, holding, turned
from tests.engine.positions import SOUTH, WEST, deal_with

ON_LEAD = holding("6C 9C 5D 7D 9D 2H 5H 7H 4S 6S 9S JS", "W:2C N:3C E:4C S:AC")


def tried(view, moves, deals):
    return Lookahead(view).run([cards(each) for each in moves], deals, np.random.default_rng(0))


@pytest.fixture
def chunks(monkeypatch):
    """The cards simulated under each slot. Simulating one outside a slot raises an error."""
    counts, held, play = [], [], Batch.play

    @contextmanager
    def scheduler():
        held.append(0)
        yield
        counts.append(held.pop())

    def counting(batch, slots):
        held[0] += len(slots)
        play(batch, slots)

    monkeypatch.setattr(Batch, "play", counting)
    with scheduled_by(scheduler):
        yield counts


@pytest.mark.parametrize("steps", range(4))
def test_outcomes_say_who_took_what_after_each_move(steps):
    outcomes = tried(turned(QUEEN_ON_THE_TABLE, steps), ["KD", "4D"], 6)
    queen, hearts = outcomes.taken([QUEEN_OF_SPADES]), outcomes.taken(HEARTS)
    assert queen.shape == (2, 6, 4)
    assert queen[0, :, SOUTH.after(steps)].all()
    assert queen[1, :, WEST.after(steps)].all()
    assert (outcomes.scores == 13 * queen + hearts)[~outcomes.shoots.any(axis=2)].all()


def test_a_replay_tries_each_play_on_the_true_cards():
    deal = deal_with(Passing.HOLD)
    while len(deal.legal) < 2:
        deal = deal.play(deal.turn, min(deal.legal))
    plays = sorted(deal.legal)
    outcomes = replay(deal, 3, np.random.default_rng(0), [frozenset({each}) for each in plays])
    assert outcomes.tricks[:, :, 0, deal.turn].tolist() == [[each] * 3 for each in plays]
    assert (outcomes.taken(DECK).sum(axis=-1) == len(DECK)).all()


@pytest.mark.parametrize("game", Variant)
def test_outcomes_say_what_the_cards_taken_were_worth_in_each_game(game):
    outcomes = tried(replace(ON_LEAD, rules=Rules(variant=game)), ["5D", "4S"], 6)
    own = outcomes.points(DECK)
    assert (
        own
        == sum(worth * outcomes.taken([each]).astype(int) for each, worth in game.penalties.items())
    ).all()
    plain = ~outcomes.shoots.any(axis=2)
    assert outcomes.scores[plain].tolist() == [list(game.pooled(each)) for each in own[plain]]


def test_every_move_meets_the_same_deals():
    first, second = tried(ON_LEAD, ["5D", "5D"], 8).scores
    assert (first == second).all()
    assert len(np.unique(first, axis=0)) > 1


def test_a_long_search_takes_a_slot_again_and_again(chunks):
    tried(ON_LEAD, ["5D", "4S"], 100)
    assert sum(chunks) == 2 * 100 * 48
    assert max(chunks) <= CARDS_PER_CHUNK + 2 * 100  # the first also makes the moves


def test_a_replay_takes_a_slot_too(chunks):
    replay(deal_with(Passing.LEFT), 100, np.random.default_rng(0))
    assert sum(chunks) == 100 * 52
    assert max(chunks) <= CARDS_PER_CHUNK


def test_an_experts_search_takes_a_slot_too(chunks):
    choice(bot_for("expert"), ON_LEAD)
    assert 0 < sum(chunks) <= expert.BUDGET


def test_the_length_of_a_chunk_changes_no_outcome(monkeypatch):
    whole = tried(ON_LEAD, ["5D", "4S"], 5).scores
    monkeypatch.setattr(lookahead, "CARDS_PER_CHUNK", 1)
    assert (tried(ON_LEAD, ["5D", "4S"], 5).scores == whole).all()


def test_the_levels_that_do_not_need_numpy_do_not_load_it():
    program = """import sys, game.bots
game.bots.bot_for("easy"), game.bots.bot_for("medium")
sys.exit("numpy" in sys.modules)"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
