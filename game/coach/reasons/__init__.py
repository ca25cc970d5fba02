"""One plain sentence in favour of a choice.

A reason is a function that returns its sentence when the sentence is true, and None otherwise.
The first that applies is shown, so they are listed with the weightiest first.
"""

from collections.abc import Callable, Iterable

from game.coach.reasons import following, jack, leading, moon, passing, queen, shedding, simulated
from game.coach.reasons.simulated import Outlook
from game.coach.reasons.situation import Situation
from game.coach.reasons.wording import DEFAULT_NAMES, Names
from game.engine import Cards, SeatView

__all__ = ["DEFAULT_NAMES", "Names", "Outlook", "explain", "explain_error", "standout"]

Reason = Callable[[Situation], str | None]

WEIGHTY = (*moon.REASONS, *jack.REASONS, *queen.REASONS)
ROUTINE = (*leading.REASONS, *following.REASONS, *shedding.REASONS)


def explain(view: SeatView, best: Outlook, rival: Outlook, names: Names) -> str:
    """Always a sentence: when nothing stands out, it compares the points."""
    found = standout(view, best, rival, names)
    return found or simulated.saves_points(best, rival)


def explain_error(view: SeatView, best: Outlook, chosen: Outlook, names: Names) -> str:
    """Always a sentence, and one that sets the better choice apart from the player's."""
    found = standout(view, best, chosen, names, contrast=True)
    return found or simulated.largest_gain(best, chosen)


def standout(
    view: SeatView, best: Outlook, rival: Outlook, names: Names, *, contrast: bool = False
) -> str | None:
    """With `contrast`, give only a reason that does not hold for the rival too."""
    other = rival.cards if contrast else None
    if view.is_passing:
        weighty, routine = _pass_fact(view, best.cards, other), None
    else:
        weighty = _play_fact(WEIGHTY, view, best.cards, other, names)
        routine = _play_fact(ROUTINE, view, best.cards, other, names)
    dodge = simulated.dodges_the_queen(best, rival)
    return (
        simulated.shoots(best, rival, contrast)
        or weighty
        or simulated.guards_against_a_moon(best, rival)
        or ((dodge or routine) if contrast else (routine or dodge))
    )


def _pass_fact(view: SeatView, passed: Cards, other: Cards | None) -> str | None:
    for reason in passing.REASONS:
        if (sentence := reason(view, passed)) and not (other and reason(view, other)):
            return sentence
    return None


def _play_fact(
    reasons: Iterable[Reason], view: SeatView, played: Cards, other: Cards | None, names: Names
) -> str | None:
    rival = Situation(view, min(other), names) if other else None
    now = Situation(view, min(played), names, rival.card if rival else None)
    for reason in reasons:
        if (sentence := reason(now)) and not (rival and reason(rival)):
            return sentence
    return None
