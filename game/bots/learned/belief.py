"""Where the unseen cards probably lie, to judge by the passes and plays so far.

One small network reads each suit of each other seat in turn, with a summary of the trunk.
"""

from typing import NamedTuple

import numpy as np

from game.bots.learned.batch import Batch, Pile
from game.bots.learned.boards import CLOCKWISE, LANE, RANKS, Floats, count, lanes
from game.bots.learned.features import Encoder
from game.bots.learned.lookup_tables import CARDS
from game.bots.learned.network import Weights, linear, read_table, relu

HOLDINGS = 3 * 4  # a suit of another seat
_EVIDENCE = [Pile.PLAYED, Pile.LED, Pile.DISCARDED, Pile.DUCKED, Pile.OVERPLAYED]
_WHICH_SUIT = np.eye(4, dtype=np.float32)


class BeliefOutput(NamedTuple):
    inputs: Floats
    middle: Floats
    log_odds: Floats  # by decision, other seat clockwise, suit and rank from the ace down


def encode_evidence(encoder: Encoder) -> Floats:
    """A row for each holding of each decision, from what the deciding seat knows."""
    size, steps, possible = len(encoder.rows), encoder.steps[:, None], encoder.possible
    shown = encoder.batch.piles[encoder.rows[:, None], CLOCKWISE[encoder.seats, 1:]][
        :, :, _EVIDENCE
    ]
    gave_to_me = steps + CLOCKWISE[0, 1:] == 4
    boards = [
        possible,
        np.broadcast_to(encoder.hand[:, None], possible.shape),
        encoder.received[:, None] * gave_to_me,
        *shown.transpose(2, 0, 1),
    ]
    cards = CARDS.take(np.stack([lanes(each.copy()) for each in boards], axis=3), axis=0)
    tallies = count(lanes(shown[:, :, :3].copy())).reshape(size, 3, -1) / 2
    of_seat = np.dstack([tallies, ~encoder.may_follow, gave_to_me, steps == CLOCKWISE[0, 1:]])
    shape = (size, 3, 4)
    parts = [
        cards.reshape(*shape, -1),
        np.broadcast_to(of_seat[:, :, None], (*shape, of_seat.shape[2])),
        np.broadcast_to(_WHICH_SUIT, (*shape, 4)),
    ]
    return np.concatenate(parts, axis=3, dtype=np.float32).reshape(size * HOLDINGS, -1)


def forward_belief(weights: Weights, trunk: Floats, evidence: Floats) -> BeliefOutput:
    digest = linear(trunk, weights["belief_digest"]).reshape(len(evidence), -1)
    inputs = np.concatenate([digest, evidence], axis=1)
    middle = relu(linear(inputs, weights["belief_middle"]))
    return BeliefOutput(
        inputs, middle, linear(middle, weights["belief_odds"]).reshape(-1, 3, 4, RANKS)
    )


def card_odds(weights: Weights, position: Batch) -> Floats:
    """By slot and other seat clockwise, the odds as the seat to play sees them."""
    encoder = Encoder(position, np.zeros(1, np.int64), position.turn)
    _, trunk = read_table(weights, encoder.table())
    log_odds = np.zeros((3, 4, LANE), np.float32)
    log_odds[:, :, :RANKS] = forward_belief(weights, trunk, encode_evidence(encoder)).log_odds
    odds: Floats = np.exp(log_odds - log_odds.max(axis=0)).reshape(3, -1).T
    return odds
