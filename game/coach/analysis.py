"""A review that is under way. It is worked out one question at a time."""

from dataclasses import dataclass

from game.coach.choices import Decision
from game.coach.judgement import Judgement
from game.engine import Deal, Seat


@dataclass(frozen=True, slots=True)
class Analysis:
    """What is known of one seat's play so far. Par comes first, then the decisions in order."""

    deal: Deal
    seat: Seat
    decisions: tuple[Decision, ...]
    par: float | None
    judgements: tuple[Judgement, ...]

    @property
    def is_complete(self) -> bool:
        return self.par is not None and len(self.judgements) == len(self.decisions)

    def judgement_of(self, decision: Decision) -> Judgement | None:
        matches = (each for each in self.judgements if each.play_count == decision.play_count)
        return next(matches, None)
