"""Aim a trick's points by the match score.

The network learns when to take risks for the match, but only weakly whom to give points to, as
that decides few of its deals. So this part of a card's score is worked out directly. It is for
one decision at a time, where plain numbers are quicker than arrays.
"""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import ABOVE, BIT, HEARTS, Floats, Ints
from game.bots.learned.games import HAS_PARTNERS, WORTH, worth

LEAN = 1.0  # for each classic point by which the taker is a better target than the others
VETO = 100.0  # more than the network ever puts between two cards

_ONE_SEAT = np.eye(4, dtype=np.int64)


def aim(position: Batch, slots: Ints) -> Floats:
    """What to add to the score of each card with which the seat to play may follow."""
    stakes = position.stakes
    given = WORTH[stakes.game[0], slots] * ((BIT[slots] & ABOVE[position.best[0]]) == 0)
    aimed = np.zeros(len(slots), np.float32)
    if not given.any():
        return aimed
    taken = position.taken | _ONE_SEAT[position.winner] * position.trick
    points = stakes.points(taken)[0]  # if the trick went to whoever is winning it
    for index in given.nonzero()[0]:
        aimed[index] = -VETO * _ends_a_lost_match(position, points, given[index])
        if not HAS_PARTNERS[stakes.game[0]]:
            hearts_out = worth(HEARTS & ~position.gone & ~BIT[slots[index]], stakes.game)
            aimed[index] += LEAN * _lean(position, points + hearts_out / 4, given[index])
    return aimed


def _lean(position: Batch, points: Floats | Ints, given: int) -> float:
    """The worth of giving points to the seat winning the trick, not to any opponent."""
    seat, winner, stakes = position.turn[0], position.winner[0], position.stakes
    by_taker = (stakes.utility(points + _ONE_SEAT * given) / stakes.size)[:, seat]
    return float(by_taker[winner] - (by_taker.sum() - by_taker[seat]) / 3)


def _ends_a_lost_match(position: Batch, points: Ints, given: int) -> bool:
    """Whether the points surely take a side to the target, with this one well behind."""
    stakes = position.stakes
    before = stakes.totals[0] + points
    after = before + given * stakes.pooled(_ONE_SEAT[position.winner])[0]
    if not max(before) < stakes.target[0] <= max(after):
        return False
    seat, unplayed = position.turn[0], ~int(position.gone[0])
    beaters = unplayed & ~position.hands[0, seat] & ABOVE[position.best[0]]
    points_out = worth(stakes.penalties & unplayed, stakes.game)[0] - given
    is_settled = position.ply % 4 == 3 or not beaters
    return is_settled and bool(after[seat] - min(after) > points_out / 2)
