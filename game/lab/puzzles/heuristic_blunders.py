"""`game.bots.blunders.sensible_plays` for many deals at once, under standard rules."""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import Boards, Ints, count
from game.bots.learned.stakes import Stakes
from game.lab.puzzles.classic import PENALTIES
from game.lab.puzzles.heuristic_costs import Situations

_ONE_SEAT = np.eye(4, dtype=np.int64)
_MATCH_WEIGHT = 1000  # more than any lead that one deal can give


def sensible_boards(batch: Batch, rows: Ints) -> Boards:
    """The legal cards in each of these rows, less those that complete a moon needlessly."""
    legal = batch.legal()[rows]
    scorers = ((batch.taken[rows] & PENALTIES) != 0).sum(axis=1)
    near = ((scorers == 1) & (count(PENALTIES & ~batch.gone[rows]) <= 1)).nonzero()[0]
    if len(near):
        legal[near] ^= _ruled_out(Situations(batch, rows[near], legal[near]))
    return legal


def _ruled_out(it: Situations) -> Boards:
    batch, winner, trick = it.batch, it.winner(), it.trick | it.bit
    missing = PENALTIES & ~batch.taken[it.row, winner]
    completes = (winner != it.seat) & (missing != 0) & (missing & ~trick == 0) & it.is_settled()
    taken = batch.taken[it.row] | _ONE_SEAT[winner] * trick[:, None]
    left, stakes = PENALTIES & ~batch.gone[it.row] & ~it.bit, batch.stakes.take(it.row)
    endings = [taken | taker * left[:, None] for taker in _ONE_SEAT]
    worst = np.min([_merit(stakes, each, it.seat) for each in endings], axis=0)
    first = np.flatnonzero(np.diff(it.owner, prepend=-1))
    moon, best_other = (
        np.maximum.reduceat(np.where(among, worst, -np.inf), first)
        for among in (completes, ~completes)
    )
    ruled_out: Boards = np.add.reduceat(it.bit * completes, first) * (best_other >= moon)
    return ruled_out


def _merit(stakes: Stakes, taken: Boards, seats: Ints) -> Ints:
    each, scores = np.arange(len(seats)), stakes.scores(taken)
    winners = stakes.winners(stakes.totals + scores)
    match = 2 * winners[each, seats] - winners.any(axis=1)
    merit: Ints = _MATCH_WEIGHT * match + scores.sum(axis=1) - 4 * scores[each, seats]
    return merit
