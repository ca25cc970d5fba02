"""Aim a trick's points by the match score.

The network learns when to take risks for the match, but only weakly whom to give points to, as
that decides few of its deals. So this part of a card's score is worked out directly. It is for
one decision at a time, where plain numbers are quicker than arrays.
"""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import ABOVE, BIT, HEARTS, PENALTIES, QUEEN, Floats, Ints
from game.engine.scoring import QUEEN_POINTS

LEAN = 1.0  # for each point by which the taker is a better target than the others
VETO = 100.0  # more than the network ever puts between two cards

_ONE_SEAT = np.eye(4, dtype=np.int64)


def aim(position: Batch, slots: Ints) -> Floats:
    """What to add to the score of each card with which the seat to play may follow."""
    winners = int(ABOVE[position.best[0]])
    given = BIT[slots] & (PENALTIES & ~winners)
    aimed = np.zeros(len(slots), np.float32)
    if not given.any():
        return aimed
    taken = position.taken | _ONE_SEAT[position.winner] * position.trick
    points = position.stakes.points(taken)[0]  # if the trick went to whoever is winning it
    for cards, worth in ((HEARTS, 1), (QUEEN, QUEEN_POINTS)):
        if (is_one := (given & cards) != 0).any():
            hearts_out = (HEARTS & ~int(position.gone[0])).bit_count() - (cards == HEARTS)
            lean = _lean(position, points + hearts_out / 4, worth)
            aimed[is_one] = LEAN * lean - VETO * _ends_a_lost_match(position, points, worth)
    return aimed


def _lean(position: Batch, points: Floats | Ints, given: int) -> float:
    """The worth of giving points to the seat winning the trick, not to any opponent."""
    seat, winner = position.turn[0], position.winner[0]
    by_taker = position.stakes.utility(points + _ONE_SEAT * given)[:, seat]
    return float(by_taker[winner] - (by_taker.sum() - by_taker[seat]) / 3)


def _ends_a_lost_match(position: Batch, points: Ints, given: int) -> bool:
    """Whether the points surely take a seat to the target, with this one well behind."""
    before: list[int] = (position.stakes.totals[0] + points).tolist()
    after = before.copy()
    after[position.winner[0]] += given
    if not max(before) < position.stakes.target[0] <= max(after):
        return False
    seat, unplayed = position.turn[0], ~int(position.gone[0])
    beaters = unplayed & ~position.hands[0, seat] & ABOVE[position.best[0]]
    points_out = (unplayed & HEARTS).bit_count() + QUEEN_POINTS * bool(unplayed & QUEEN) - given
    is_settled = position.ply % 4 == 3 or not beaters
    return is_settled and bool(after[seat] - min(after) > points_out / 2)
