"""Why one move is better than another.

`rules/` holds one rule for each sentence that the coach can say. `explain.py` chooses among them.
"""

from game.coach.reasons.explain import explain, explain_gap, explain_hint
from game.coach.reasons.rule import SENTENCES

__all__ = ["SENTENCES", "explain", "explain_gap", "explain_hint"]
