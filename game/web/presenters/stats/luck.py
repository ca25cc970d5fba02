"""How often the player is dealt the queen of spades, against what fair deals would give."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.table.stats.totals import Totals
from game.words import gettext

EXPECTED = 0.25
ENOUGH_DEALS = 20  # five queens expected: the usual bar for the normal approximation
GAUGE_END = 0.5  # puts the expected share in the middle
_SPREAD = NormalDist().inv_cdf(0.975)  # takes in 19 players in 20


class Luck(NamedTuple):
    per_cent: int
    verdict: str
    # Along the gauge, in per cent of its length.
    marker: float
    usual_from: float
    usual_width: float


def luck_of(totals: Totals) -> Luck | None:
    if not totals.deals:
        return None
    share = totals.queens / totals.deals
    margin = _SPREAD * sqrt(EXPECTED * (1 - EXPECTED) / totals.deals)
    low, high = _along(EXPECTED - margin), _along(EXPECTED + margin)
    verdict = _verdict(totals.deals, share - EXPECTED, margin)
    return Luck(round(100 * share), verdict, _along(share), low, round(high - low, 2))


def _verdict(deals: int, excess: float, margin: float) -> str:
    if deals < ENOUGH_DEALS:
        return gettext("That is too few hands to say much.")
    if abs(excess) <= margin:
        return gettext("That is ordinary luck.")
    if excess > 0:
        return gettext("That is more often than usual, as it is for about 1 player in 40.")
    return gettext("That is less often than usual, as it is for about 1 player in 40.")


def _along(share: float) -> float:
    return round(100 * min(max(share / GAUGE_END, 0), 1), 2)
