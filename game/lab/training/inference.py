"""The last stage of training: with the player frozen, learn to guess the unseen cards."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.belief import HOLDINGS, encode_clues, guess
from game.bots.learned.boards import CLOCKWISE, Boards, Floats, Ints, lanes
from game.bots.learned.features import Sight, encode
from game.bots.learned.network import Weights, forward
from game.bots.learned.policy import Policy, pick, play_out
from game.bots.learned.tables import CARDS
from game.lab.training.gradients import layer_gradient
from game.lab.training.selfplay import with_partner

# The decisions of one deal tell much the same story, so only this share of them is kept.
KEPT_SHARE = 0.3
BALANCING_PASSES = 4


class Puzzles(NamedTuple):
    """What a seat knew at each of many plays, and the truth."""

    trunk: Floats
    clues: Floats  # by puzzle and holding
    possible: Boards  # by puzzle and other seat clockwise
    hands: Boards

    def parts(self, number: int, rng: np.random.Generator) -> Iterator["Puzzles"]:
        for rows in np.array_split(rng.permutation(len(self.trunk)), number):
            yield Puzzles._make(each[rows] for each in self)


def puzzles_from(
    weights: Weights, partner: Policy, batch: Batch, rng: np.random.Generator
) -> Puzzles:
    found = []

    def learner(batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Ints:
        decisions = encode(batch, rows, seats, options)
        active = forward(weights, decisions)
        kept = rng.random(len(rows)) < KEPT_SHARE
        if kept.any() and not batch.is_passing:
            rows, seats = rows[kept], seats[kept]
            sight = Sight(batch, rows, seats)
            clues = encode_clues(sight).reshape(len(rows), HOLDINGS, -1)
            hands = batch.hands[rows[:, None], CLOCKWISE[seats, 1:]]
            found.append((active.trunk[kept], clues, sight.possible, hands))
        return decisions.slots[pick(active.scores, decisions.owner, rng)]

    play_out(batch, with_partner(learner, partner, len(batch), rng))
    return Puzzles(*map(np.concatenate, zip(*found, strict=True)))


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
