"""Aim a trick's points by the match score.

The network learns when to take risks for the match, but only weakly whom to give points to, as
that decides few of its deals. So this part of a card's score is worked out directly.
"""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import (
    ABOVE,
    BIT,
    HEARTS,
    SUIT_OF,
    Flags,
    Floats,
    Ints,
    count,
    penalty_points,
)

LEAN = 1.0  # for each point by which the taker is a better target than the others
VETO = 100.0  # more than the network ever puts between two cards

_ONE_SEAT = np.eye(4, dtype=np.int64)


def aim(batch: Batch, rows: Ints, slots: Ints) -> Floats:
    """What to add to the score of each card with which the seat to play in its row may follow."""
    best = batch.best[rows]
    loses = ((BIT[slots] & SUIT_OF[best]) == 0) | (slots > best)
    scores = LEAN * _lean(batch, rows, slots) - VETO * _ends_a_lost_match(batch, rows, slots)
    aimed: Floats = (scores * loses).astype(np.float32)
    return aimed


def _lean(batch: Batch, rows: Ints, slots: Ints) -> Floats:
    """The worth of giving a card's points to the seat winning the trick, not to any opponent."""
    each, seat, winner = np.arange(len(rows)), batch.turn[rows], batch.winner[rows]
    hearts_out = count(HEARTS & ~(batch.gone[rows] | BIT[slots]))
    points = _points_with_the_trick(batch, rows) + hearts_out[:, None] / 4
    endings = points[:, None] + _ONE_SEAT * penalty_points(BIT[slots])[:, None, None]
    utility = batch.stakes.take(rows.repeat(4)).utility(endings.reshape(-1, 4))
    by_taker = utility.reshape(-1, 4, 4)[each, :, seat]
    worth: Floats = by_taker[each, winner] - (by_taker.sum(axis=1) - by_taker[each, seat]) / 3
    return worth


def _ends_a_lost_match(batch: Batch, rows: Ints, slots: Ints) -> Flags:
    """Whether a card's points surely take a seat to the target, with this one well behind."""
    each, seat, winner = np.arange(len(rows)), batch.turn[rows], batch.winner[rows]
    out = ~(batch.gone[rows] | batch.hands[rows, seat])
    is_settled = (batch.ply % 4 == 3) | ((out & ABOVE[batch.best[rows]]) == 0)
    before = batch.stakes.totals[rows] + _points_with_the_trick(batch, rows)
    after = before + _ONE_SEAT[winner] * penalty_points(BIT[slots])[:, None]
    target = batch.stakes.target[rows]
    ends = (before.max(axis=1) < target) & (after.max(axis=1) >= target)
    points_out = penalty_points(~(batch.gone[rows] | BIT[slots]))
    is_behind = after[each, seat] - after.min(axis=1) > points_out / 2
    is_fatal: Flags = is_settled & ends & is_behind
    return is_fatal


def _points_with_the_trick(batch: Batch, rows: Ints) -> Ints:
    """Each seat's points so far, if the trick went to whoever is winning it."""
    trick = _ONE_SEAT[batch.winner[rows]] * batch.trick[rows, None]
    return batch.stakes.take(rows).points(batch.taken[rows] | trick)
