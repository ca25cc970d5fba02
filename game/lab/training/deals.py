"""The deals that training is played on: every house rule, and every stage of a match."""

import numpy as np

from game.bots.learned.batch import Batch, shuffled
from game.bots.learned.boards import Ints
from game.bots.learned.stakes import Stakes
from game.engine import RULE_CHOICES, STANDARD_RULES, Rules

HOUSE_RULES_SHARE = 0.25
FIRST_DEAL_SHARE = 0.55
# Totals drift apart by about this many points in a deal, and rise by a quarter of 26.
_SPREAD, _RISE = 7.0, 6.5


def training_deals(size: int, rng: np.random.Generator) -> Batch:
    rules = [
        _house_rules(rng) if draw < HOUSE_RULES_SHARE else STANDARD_RULES
        for draw in rng.random(size)
    ]
    stakes = Stakes.of(rules, _totals(rules, rng))
    return Batch.dealt(shuffled(size, rng), rng.integers(4, size=size), stakes)


def _house_rules(rng: np.random.Generator) -> Rules:
    return Rules(
        **{name: each[int(rng.random() * len(each))] for name, each in RULE_CHOICES.items()}
    )


def _totals(rules: list[Rules], rng: np.random.Generator) -> Ints:
    """Plausible totals, more often late in a match than early."""
    target = np.array([[each.target] for each in rules])
    deals = np.sqrt(rng.random(target.shape)) * target / _RISE
    totals = np.maximum(
        _RISE * deals + _SPREAD * np.sqrt(deals) * rng.normal(size=(len(rules), 4)), 0
    )
    # A match that would be over is moved back to its last deal or two.
    ceiling = target - rng.integers(1, 27, size=target.shape)
    totals *= np.minimum(ceiling / np.maximum(totals.max(axis=1, keepdims=True), 1), 1)
    is_first = rng.random(target.shape) < FIRST_DEAL_SHARE
    return np.where(is_first, 0, totals).astype(np.int64)
