"""What to do now, and why."""

from dataclasses import dataclass

from game.coach.ranking import rank_moves
from game.coach.reason import Details, Reason, Statement
from game.coach.reasons import explain_hint
from game.coach.reasons.rules.no_choice import ALL_EQUAL, NOTHING_AT_STAKE, ONLY_CARD
from game.coach.simulation import Simulation
from game.engine import NO_CARDS, Cards, IllegalMoveError, Objection, SeatView, distinct_plays


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards  # three for a pass, otherwise one
    reason: Reason
    rival: Cards = NO_CARDS  # the move that the reason compares with, if there is a real choice


def hint(view: SeatView, seed: int) -> Hint:
    """Raises IllegalMoveError unless the seat is to pass or to play."""
    if obvious := obvious_play(view):
        cards, reason = obvious
        return Hint(cards, reason)
    ranking = rank_moves(Simulation(view, seed))
    reason = explain_hint(view, ranking.best, ranking.rival)
    return Hint(ranking.best.cards, reason, ranking.rival.cards)


def obvious_play(view: SeatView) -> tuple[Cards, Reason] | None:
    """A card, where it makes no difference which is played."""
    if view.is_passing:
        return None
    runs = distinct_plays(view)
    if not runs:
        raise IllegalMoveError(Objection.NOT_YOUR_TURN)
    if len(runs) == 1 == len(runs[0]):
        sentence = ONLY_CARD
    elif view.is_decided:
        sentence = NOTHING_AT_STAKE
    elif len(runs) == 1:
        sentence = ALL_EQUAL
    else:
        return None
    return frozenset(runs[0][-1:]), Reason((Statement(sentence, Details()),))
