"""The sizes of the layers, and the random values that they start from."""

import numpy as np

from game.bots.learned.belief import HOLDINGS, encode_clues
from game.bots.learned.boards import RANKS, Floats
from game.bots.learned.critic import encode_hidden
from game.bots.learned.features import Sight, encode
from game.bots.learned.network import Weights
from game.lab.training.deals import training_deals

TRUNK_WIDTHS = 224, 160
CARD_WIDTHS = 96, 48
CRITIC_WIDTHS = 128, 64
DIGEST_WIDTH, BELIEF_WIDTH = 16, 96

_ROW = np.zeros(1, np.int64)


def first_weights(rng: np.random.Generator) -> Weights:
    """The player and its critic, sized to fit the encoder. The outputs start near zero."""
    batch = training_deals(1, rng)
    table, cards, *_ = encode(batch, _ROW, _ROW, batch.hands[_ROW, _ROW])
    hidden = encode_hidden(batch, _ROW, _ROW)
    return {
        "first": _layer(rng, table.shape[1], TRUNK_WIDTHS[0]),
        "trunk": _layer(rng, *TRUNK_WIDTHS),
        "context": _layer(rng, TRUNK_WIDTHS[1], CARD_WIDTHS[0], gain=1),
        "card": _layer(rng, cards.shape[1], CARD_WIDTHS[0])[:-1],  # shares the bias of "context"
        "blend": _layer(rng, *CARD_WIDTHS),
        "score": _layer(rng, CARD_WIDTHS[1], 1, gain=0.1)[:-1],  # a softmax ignores a bias
        "critic_first": _layer(rng, TRUNK_WIDTHS[1] + hidden.shape[1], CRITIC_WIDTHS[0]),
        "critic_second": _layer(rng, *CRITIC_WIDTHS),
        "critic_value": _layer(rng, CRITIC_WIDTHS[1], 4, gain=0.1),
    }


def first_belief(rng: np.random.Generator) -> Weights:
    clues = encode_clues(Sight(training_deals(1, rng), _ROW, _ROW))
    return {
        "belief_digest": _layer(rng, TRUNK_WIDTHS[1], HOLDINGS * DIGEST_WIDTH, gain=0.3),
        "belief_middle": _layer(rng, DIGEST_WIDTH + clues.shape[1], BELIEF_WIDTH),
        "belief_odds": _layer(rng, BELIEF_WIDTH, RANKS, gain=0.01),
    }


def _layer(rng: np.random.Generator, inputs: int, outputs: int, gain: float = 2**0.5) -> Floats:
    matrix = rng.normal(0, gain / inputs**0.5, (inputs, outputs))
    return np.vstack([matrix, np.zeros(outputs)], dtype=np.float32)
