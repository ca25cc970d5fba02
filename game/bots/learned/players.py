"""The hard and expert levels."""

from random import Random

import numpy as np

from game.bots.admission import searching
from game.bots.learned.batch import Batch
from game.bots.learned.boards import CARD_AT, Boards, Floats, cards_on
from game.bots.learned.network import Weights, shipped_weights
from game.bots.learned.opinion import rank_passes, rank_plays
from game.bots.learned.position import batch_of_view
from game.bots.learned.search import search
from game.engine import Card, Cards, SeatView, legal_plays


class NetworkPlayer:
    """Makes the move that the network likes best."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or shipped_weights()

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        position = batch_of_view(view)
        passes, logs = rank_passes(self.weights, position, view.seat)
        return cards_on(self._choose(position, view.seat, passes, logs, rng))

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        legal = legal_plays(view)
        if len(legal) == 1:
            return min(legal)
        position = batch_of_view(view)
        options = position.options()
        board = int(options[0])
        if board.bit_count() > 1:
            plays, logs = rank_plays(self.weights, position, options)
            board = self._choose(position, view.seat, plays, logs, rng)
        return CARD_AT[board.bit_length() - 1]

    def _choose(self, position: Batch, seat: int, moves: Boards, logs: Floats, rng: Random) -> int:
        return int(moves[0])


class SearchPlayer(NetworkPlayer):
    """Tries the network's best few moves on sampled deals before it chooses."""

    def _choose(self, position: Batch, seat: int, moves: Boards, logs: Floats, rng: Random) -> int:
        generator = np.random.default_rng(rng.getrandbits(64))
        with searching():
            return search(self.weights, position, seat, moves, logs, generator)
