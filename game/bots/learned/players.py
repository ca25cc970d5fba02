"""The hard level."""

from random import Random

from game.bots.learned.boards import CARD_AT, board_of, cards_on
from game.bots.learned.network import Weights, shipped_weights
from game.bots.learned.policy_output import rank_passes, score_plays
from game.bots.learned.position import batch_of_view, options_of_view
from game.bots.partner import kept_from_partner
from game.engine import Card, Cards, SeatView


class NetworkPlayer:
    """Makes the move that the network scores highest."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or shipped_weights()

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        kept = board_of(kept_from_partner(view))
        passes, _ = rank_passes(self.weights, batch_of_view(view), view.seat, kept)
        return cards_on(int(passes[0]))

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        options = options_of_view(view)
        if options.bit_count() == 1:
            return CARD_AT[options.bit_length() - 1]
        slots, scores = score_plays(self.weights, batch_of_view(view), options)
        return CARD_AT[int(slots[scores.argmax()])]
