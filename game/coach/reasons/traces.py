"""Where no rule fits, the simulated deals still show which card makes the difference."""

from game.coach.parts import moon_differs, taken
from game.coach.reason import Part, Statement
from game.coach.reasons.duel import Duel
from game.coach.record import CERTAINTY, Array, Record, mean_and_error
from game.engine import Card

OFTEN = 0.3  # a share of the deals


def fact(duel: Duel) -> Statement | None:
    if duel.view.is_passing or duel.same_suit:
        return None
    card, other = duel.card, duel.other
    if _is_clear(_cost(duel, duel.rival, card) - _cost(duel, duel.best, other)):
        return Statement("goes_before_it_costs")
    if duel.is_lead and _exits(duel, duel.best, other) > max(OFTEN, _exits(duel, duel.rival, card)):
        return Statement("exits_later")
    return None


def _cost(duel: Duel, record: Record, card: Card) -> Array:
    """By deal, the points in a later trick that the card wins."""
    points = sum(taken(duel.view, record, part) for part in (Part.QUEEN, Part.HEARTS))
    later = (points * (record.tricks[..., duel.seat] == card))[:, 1:].sum(axis=1)
    costs: Array = later * ~moon_differs(duel.best, duel.rival)
    return costs


def _exits(duel: Duel, record: Record, card: Card) -> float:
    """How often the seat leads the card later, and loses the lead with it."""
    is_mine = record.takers == duel.seat
    is_played = record.tricks[:, 1:, duel.seat] == card
    return float((is_played & is_mine[:, :-1] & ~is_mine[:, 1:]).any(axis=1).mean())


def _is_clear(extra: Array) -> bool:
    size, error = mean_and_error(extra)
    return size > CERTAINTY * error
