"""Hints, the review of a finished deal, and par. All advice comes from a `SeatView`."""

from game.coach.choices import PASS, Decision, decisions, position_before
from game.coach.hints import Hint, hint
from game.coach.judgement import (
    Alternative,
    Judgement,
    Verdict,
    accuracy,
    dump_judgement,
    parse_judgement,
)
from game.coach.measure import counted_points
from game.coach.par import par
from game.coach.review import judge
from game.coach.version import JUDGE_VERSION

__all__ = [
    "JUDGE_VERSION",
    "PASS",
    "Alternative",
    "Decision",
    "Hint",
    "Judgement",
    "Verdict",
    "accuracy",
    "counted_points",
    "decisions",
    "dump_judgement",
    "hint",
    "judge",
    "par",
    "parse_judgement",
    "position_before",
]
