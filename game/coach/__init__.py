"""Hints, the review of a finished deal, and par. All advice comes from a `SeatView`."""

from game.coach.choices import PASS, Decision, decisions, position_before
from game.coach.judgement import (
    Alternative,
    Judgement,
    Verdict,
    accuracy,
    dump_judgement,
    parse_judgement,
)
from game.coach.measure import counted_points

__all__ = [
    "PASS",
    "Alternative",
    "Decision",
    "Judgement",
    "Verdict",
    "accuracy",
    "counted_points",
    "decisions",
    "dump_judgement",
    "parse_judgement",
    "position_before",
]
