"""The one measure of a result: the points that a seat takes, with a moon worth 13 either way.

Hearts is won on the gaps between totals, so a score counts by its distance from the table's mean.
Adding back an ordinary deal's mean makes that the plain score in every deal without a moon.
"""

from game.engine import DECK, SEATS, Deal, Rules, Seat, points


def ordinary_mean(rules: Rules) -> float:
    """The mean of the four scores when nobody shoots the moon."""
    return points(DECK, rules) / len(SEATS)


def counted_points(deal: Deal, seat: Seat) -> int:
    """A finished deal's score, except that a moon is -13 to its shooter and 13 to the others."""
    scores = deal.scores
    return round(scores[seat] - sum(scores) / len(SEATS) + ordinary_mean(deal.rules))
