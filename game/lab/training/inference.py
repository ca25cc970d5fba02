"""Learn to guess the unseen cards. The trunk is read, but learns nothing from this."""

from typing import NamedTuple

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.belief import HOLDINGS, encode_clues, guess
from game.bots.learned.boards import CLOCKWISE, Boards, Floats, Ints, lanes
from game.bots.learned.features import Sight
from game.bots.learned.network import Weights
from game.bots.learned.tables import CARDS
from game.lab.training.layers import layer_gradient

BALANCING_PASSES = 4


class Puzzles(NamedTuple):
    """What a seat knew at each of many plays, and the truth."""

    trunk: Floats
    clues: Floats  # by puzzle and holding
    possible: Boards  # by puzzle and other seat clockwise
    hands: Boards


def puzzles_at(batch: Batch, rows: Ints, seats: Ints, trunk: Floats) -> Puzzles:
    sight = Sight(batch, rows, seats)
    clues = encode_clues(sight).reshape(len(rows), HOLDINGS, -1)
    return Puzzles(trunk, clues, sight.possible, batch.hands[rows[:, None], CLOCKWISE[seats, 1:]])


def belief_gradients(weights: Weights, puzzles: Puzzles) -> tuple[Weights, float]:
    """The gradients, and the nats a puzzle still lost on the cards' true holders."""
    size = len(puzzles.trunk)
    guessed = guess(weights, puzzles.trunk, puzzles.clues.reshape(size * HOLDINGS, -1))
    possible, truth = (
        CARDS.take(lanes(each), axis=0).reshape(size, 3, -1)
        for each in (puzzles.possible, puzzles.hands)
    )
    chances = holder_chances(guessed.log_odds.reshape(size, 3, -1), possible, truth.sum(axis=2))
    slope = (chances - truth).reshape(size * HOLDINGS, -1) / size
    found = {"belief_odds": layer_gradient(guessed.middle, slope)}
    slope = slope @ weights["belief_odds"][:-1].T
    slope *= guessed.middle > 0
    found["belief_middle"] = layer_gradient(guessed.inputs, slope)
    slope = slope @ weights["belief_middle"][: weights["belief_digest"].shape[1] // HOLDINGS].T
    found["belief_digest"] = layer_gradient(puzzles.trunk, slope.reshape(size, -1))
    return found, float(-np.log(chances[truth > 0]).sum() / size)


def holder_chances(log_odds: Floats, possible: Floats, room: Floats) -> Floats:
    """Scale the odds, by Sinkhorn's method, until each card has a holder and each hand is full."""
    chances: Floats = np.exp(log_odds - log_odds.max(axis=1, keepdims=True)) * possible
    tiny = np.finfo(np.float32).tiny
    for _ in range(BALANCING_PASSES):
        chances *= (room / (chances.sum(axis=2) + tiny))[:, :, None]
        chances /= chances.sum(axis=1, keepdims=True) + tiny
    return chances
