"""What the cards were worth, so that luck and skill can be told apart."""

from dataclasses import replace

import numpy as np

from game.bots.admission import searching
from game.bots.learned.network import shipped_weights
from game.bots.learned.policy import network_player, play_out
from game.bots.learned.position import batch_of_deal
from game.coach.measure import counted_scores
from game.coach.trial import generator_for
from game.engine import NO_SCORES, Deal, Seat, Setup, format_deal

PLAYINGS = 256  # for a standard error of about 0.4 points


def par(setup: Setup, seat: Seat) -> float:
    """The seat's mean `counted_points` with `hard` sampling its moves in all four seats."""
    deal = Deal.from_setup(replace(setup, totals=NO_SCORES, salt=""))
    batch = batch_of_deal(deal).take(np.zeros(PLAYINGS, np.int64))
    with searching():
        play_out(batch, network_player(shipped_weights(), generator_for(format_deal(deal))))
    return round(float(counted_scores(batch.scores(), setup.rules)[:, seat].mean()), 2)
