"""One plain statement in favour of a choice.

A rule is a function that returns its statement when that is true, and None otherwise.
The first that applies is shown, so they are listed with the weightiest first.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.coach.parts import taken
from game.coach.reason import Part, Reason, Statement
from game.coach.reasons import following, jack, leading, moon, passing, queen, shedding, simulated
from game.coach.reasons.simulated import Outlook
from game.coach.reasons.situation import Situation
from game.coach.record import NOBODY, Record
from game.engine import Cards, SeatView

__all__ = ["Outlook", "explain", "standout"]

Rule = Callable[[Situation], Statement | None]

WEIGHTY = (*moon.REASONS, *jack.REASONS, *queen.REASONS)
ROUTINE = (*leading.REASONS, *following.REASONS, *shedding.REASONS)


def explain(view: SeatView, best: Record, rival: Record) -> Reason:
    """Why the first move is better than the second, or that there is little between them."""
    gap, error = rival.gap(best)
    own, other = _outlook(view, best), _outlook(view, rival)
    if gap > 2 * error:
        found = standout(view, own, other, contrast=True) or simulated.largest_gain(own, other)
    else:
        found = simulated.saves_points(own, replace(other, points=own.points))
    return Reason((found,))


def _outlook(view: SeatView, record: Record) -> Outlook:
    shoots = record.shooter == view.seat
    queen, hearts, jack = (
        (taken(view, record, part).sum(axis=1) * ~shoots).mean()
        for part in (Part.QUEEN, Part.HEARTS, Part.JACK)
    )
    concedes = ((record.shooter != NOBODY) & ~shoots).mean()
    figures = record.points.mean(), queen / 13, shoots.mean(), concedes, hearts, abs(jack) / 10
    return Outlook(record.cards, *map(float, figures))


def standout(
    view: SeatView, best: Outlook, rival: Outlook, *, contrast: bool = False
) -> Statement | None:
    """With `contrast`, give only a reason that does not hold for the rival too."""
    other = rival.cards if contrast else None
    if view.is_passing:
        weighty, routine = _pass_fact(view, best.cards, other), None
    else:
        weighty = _play_fact(WEIGHTY, view, best.cards, other)
        routine = _play_fact(ROUTINE, view, best.cards, other)
    dodge = simulated.dodges_the_queen(best, rival)
    return (
        simulated.shoots(best, rival, contrast)
        or weighty
        or simulated.guards_against_a_moon(best, rival)
        or ((dodge or routine) if contrast else (routine or dodge))
    )


def _pass_fact(view: SeatView, passed: Cards, other: Cards | None) -> Statement | None:
    for reason in passing.REASONS:
        if (found := reason(view, passed)) and not (other and reason(view, other)):
            return found
    return None


def _play_fact(
    reasons: Iterable[Rule], view: SeatView, played: Cards, other: Cards | None
) -> Statement | None:
    rival = Situation(view, min(other)) if other else None
    now = Situation(view, min(played), rival.card if rival else None)
    for reason in reasons:
        if (found := reason(now)) and not (rival and reason(rival)):
            return found
    return None
