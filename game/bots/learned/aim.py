"""Aim a trick's points by the match score.

The network learns when to take risks for the match, but only weakly whom to give points to, as
that decides few of its deals. So this part of a card's score is worked out directly. It is for
one decision at a time.
"""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import ABOVE, HEARTS, Floats, Ints
from game.bots.learned.games import HAS_PARTNERS, MOON_POINTS, WORTH, one_worth

LEAN = 1.0  # for each classic point by which the taker is a better target than the others
VETO = 100.0  # more than the network ever puts between two cards

_ONE_SEAT = np.eye(4, dtype=np.int64)


def aim(position: Batch, slots: Ints) -> Floats:
    """What to add to the score of each card with which the seat to play may follow."""
    stakes, game, best = position.stakes, position.stakes.game.item(), position.best.item()
    given = [0 if best & 48 <= slot < best else WORTH.item(game, slot) for slot in slots.tolist()]
    aimed = np.zeros(len(slots), np.float32)
    if not any(given):
        return aimed
    taken = position.taken | _ONE_SEAT[position.winner] * position.trick
    points = stakes.points(taken)[0]  # if the trick went to whoever is winning it
    if not HAS_PARTNERS[game]:  # with two sides there is nobody to choose between
        aimed += LEAN * _leans(position, points, slots, given)
    if stakes.totals.max() + MOON_POINTS[game] >= stakes.target[0]:
        aimed -= [VETO * _ends_a_lost_match(position, points, each) for each in given]
    return aimed


def _leans(position: Batch, points: Ints, slots: Ints, given: list[int]) -> Floats:
    """The worth of giving each card's points to the seat winning the trick, not to any opponent."""
    seat, winner, stakes = position.turn.item(), position.winner.item(), position.stakes
    game, hearts = stakes.game.item(), HEARTS & ~position.gone.item()
    to_share = [one_worth(hearts & ~(1 << slot), game) / 4 for slot in slots.tolist()]
    scores = points + np.array(to_share)[:, None, None] + np.multiply.outer(given, _ONE_SEAT)
    by_taker = stakes.utility(scores.reshape(-1, 4))[:, seat].reshape(-1, 4)
    leans: Floats = by_taker @ (_ONE_SEAT[winner] - (1 - _ONE_SEAT[seat]) / 3) / stakes.size[0]
    return leans


def _ends_a_lost_match(position: Batch, points: Ints, given: int) -> bool:
    """Whether the points surely take a side to the target, with this one well behind."""
    stakes = position.stakes
    before = stakes.totals[0] + points
    after = before + given * stakes.pooled(_ONE_SEAT[position.winner])[0]
    if not max(before) < stakes.target[0] <= max(after):
        return False
    seat, unplayed = position.turn[0], ~int(position.gone[0])
    beaters = unplayed & ~position.hands[0, seat] & ABOVE[position.best[0]]
    points_out = one_worth(stakes.penalties.item() & unplayed, stakes.game.item()) - given
    is_settled = position.ply % 4 == 3 or not beaters
    return is_settled and bool(after[seat] - min(after) > points_out / 2)
