"""Split the gap between two moves into the parts that a player thinks in."""

import numpy as np

from game.coach.measure import can_end_the_match
from game.coach.reason import Part
from game.coach.record import Array, Record
from game.engine import DECK, HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SeatView, points

_CARDS_OF = {Part.QUEEN: {QUEEN_OF_SPADES}, Part.HEARTS: HEARTS, Part.JACK: {JACK_OF_DIAMONDS}}


def split(view: SeatView, best: Record, rival: Record) -> dict[Part, Array]:
    """By part and deal, what the rival loses against the best. The parts add up to the gap.

    Where a moon is shot after one move and not the other, the moon takes that deal's whole gap.
    """
    gap = rival.points - best.points
    own = (best.shooter == view.seat) != (rival.shooter == view.seat)
    other = moon_differs(best, rival) & ~own
    parts = {Part.OWN_MOON: gap * own, Part.OTHER_MOON: gap * other}
    for part in _CARDS_OF:
        more = (taken(view, rival, part) - taken(view, best, part)).sum(axis=1)
        parts[part] = more * ~(own | other)
    if not can_end_the_match(view.totals, view.rules):
        return parts
    # A point is worth what it does to the chance here. The rest is who else gets them, and when.
    worth = _worth_of_a_point(best, rival)
    parts = {part: worth * each for part, each in parts.items()}
    return parts | {Part.MATCH: rival.loss - best.loss - worth * gap}


def moon_differs(best: Record, rival: Record) -> Array:
    deals: Array = best.shooter != rival.shooter
    return deals


def taken(view: SeatView, record: Record, part: Part) -> Array:
    """By deal and trick, the seat's points from the queen, from hearts or from the jack."""
    values = np.zeros(len(DECK))
    for card in _CARDS_OF[part]:
        values[card] = points((card,), view.rules)
    by_trick: Array = values[record.tricks].sum(axis=2) * (record.takers == view.seat)
    return by_trick


def largest(parts: dict[Part, Array]) -> Part:
    return max(parts, key=lambda part: parts[part].sum())


def _worth_of_a_point(best: Record, rival: Record) -> float:
    """The slope of the loss against the seat's own points, over the deals of both moves."""
    spread = np.concatenate([best.points, rival.points])
    spread -= spread.mean()
    if not spread.any():
        return 0
    return max(float(spread @ np.concatenate([best.loss, rival.loss]) / (spread @ spread)), 0)
