"""Reasons that concern another seat's moon."""

from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import HEARTS, PENALTY_CARDS, Seat

WORTH_MENTIONING = 3  # scoring cards in one pile, below which a moon is no one's worry yet


def takes_a_point(now: Situation) -> Statement | None:
    if (shooter := _collector(now)) and now.has_penalty and now.surely_wins(now.card):
        return Statement("takes_a_point", seats=(shooter,))
    return None


def gives_a_point(now: Situation) -> Statement | None:
    shooter = _collector(now)
    if not (shooter and now.is_discard and now.card in HEARTS):
        return None
    if shooter in now.behind or shooter is now.trick.winner:
        return None
    return Statement("gives_a_point", seats=(shooter,))


def _collector(now: Situation) -> Seat | None:
    takers = now.point_takers()
    if len(takers) != 1 or takers[0] is now.view.seat:
        return None
    return takers[0] if len(now.view.taken[takers[0]] & PENALTY_CARDS) >= WORTH_MENTIONING else None


REASONS = (takes_a_point, gives_a_point)
