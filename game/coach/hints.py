"""What to do now, and why."""

from dataclasses import dataclass

from game.coach.choices import distinct_plays
from game.coach.race import race
from game.coach.reasons import DEFAULT_NAMES, Names, explain
from game.coach.trial import Trial
from game.engine import Cards, IllegalMoveError, Objection, SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards  # three for a pass, otherwise one
    reason: str


def hint(view: SeatView, seed: int, names: Names = DEFAULT_NAMES) -> Hint:
    """Raises IllegalMoveError unless the seat is to pass or to play."""
    if not view.is_passing and (obvious := _obvious_play(view)):
        return obvious
    trial = Trial(view, seed)
    best, rival, *_ = race(trial, trial.candidates())
    return Hint(best.cards, explain(view, best.outlook, rival.outlook, names))


def _obvious_play(view: SeatView) -> Hint | None:
    runs = distinct_plays(view)
    if not runs:
        raise IllegalMoveError(Objection.NOT_YOUR_TURN)
    cards = frozenset(runs[0][-1:])
    if len(runs) == 1 == len(runs[0]):
        return Hint(cards, "This is the only card that you may play.")
    if view.is_decided:
        return Hint(cards, "Every point has been taken, so any card will do.")
    if len(runs) == 1:
        return Hint(cards, "The cards that you may play are all equal now, so any will do.")
    return None
