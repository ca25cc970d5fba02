"""What to do now, and why."""

from dataclasses import dataclass, field

from game.coach.choices import distinct_plays
from game.coach.race import race
from game.coach.reason import NO_REASON, Reason, Statement
from game.coach.reasons import explain
from game.coach.trial import Trial
from game.coach.wording import DEFAULT_NAMES, Names, english
from game.engine import Cards, IllegalMoveError, Objection, SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards  # three for a pass, otherwise one
    reason: str  # `why` in English
    why: Reason = field(default=NO_REASON, compare=False)


def hint(view: SeatView, seed: int, names: Names = DEFAULT_NAMES) -> Hint:
    """Raises IllegalMoveError unless the seat is to pass or to play."""
    cards, statement = _obvious_play(view) or _best_move(view, seed)
    why = Reason((statement,))
    return Hint(cards, english(why, names), why)


def _best_move(view: SeatView, seed: int) -> tuple[Cards, Statement]:
    trial = Trial(view, seed)
    best, rival, *_ = race(trial, trial.candidates())
    return best.cards, explain(view, best.outlook, rival.outlook)


def _obvious_play(view: SeatView) -> tuple[Cards, Statement] | None:
    if view.is_passing:
        return None
    runs = distinct_plays(view)
    if not runs:
        raise IllegalMoveError(Objection.NOT_YOUR_TURN)
    cards = frozenset(runs[0][-1:])
    if len(runs) == 1 == len(runs[0]):
        return cards, Statement("only_card")
    if view.is_decided:
        return cards, Statement("nothing_at_stake")
    if len(runs) == 1:
        return cards, Statement("all_equal")
    return None
