"""The deals that training is played on: every game and house rule, and every stage of a match."""

import numpy as np

from game.bots.learned.batch import Batch, shuffled
from game.bots.learned.boards import CLOCKWISE, Ints
from game.bots.learned.stakes import SWING, Stakes
from game.bots.learned.variants import HAS_PARTNERS, NUMBER_OF
from game.engine import RULE_CHOICES, Rules, Variant

VARIANT_SHARES = {
    Variant.CLASSIC: 0.5,
    Variant.PARTNERS: 0.2,
    Variant.BLACK_MARIA: 0.15,
    Variant.SPOT: 0.15,
}
HOUSE_RULES_SHARE = 0.25
FIRST_DEAL_SHARE = 0.55
# Classic totals drift apart by about this many points in a deal, and rise by this many.
_SPREAD, _RISE = 7.0, 6.5


def training_deals(size: int, rng: np.random.Generator) -> Batch:
    variants = list(VARIANT_SHARES)
    numbers = rng.choice(len(variants), size, p=list(VARIANT_SHARES.values()))
    rules = [
        _house_rules(variants[number], rng)
        if draw < HOUSE_RULES_SHARE
        else Rules(variant=variants[number])
        for number, draw in zip(numbers, rng.random(size), strict=True)
    ]
    stakes = Stakes.of(rules, _totals(rules, rng))
    return Batch.dealt(shuffled(size, rng), rng.integers(4, size=size), stakes)


def _house_rules(variant: Variant, rng: np.random.Generator) -> Rules:
    chosen = {key: each[int(rng.random() * len(each))] for key, each in RULE_CHOICES.items()}
    return Rules().with_choices(chosen | {"game": variant})


def _totals(rules: list[Rules], rng: np.random.Generator) -> Ints:
    """Plausible totals, more often late in a match than early."""
    variant = np.array([[NUMBER_OF[each.variant]] for each in rules])
    target = np.array([[each.match_end] for each in rules]) / SWING[variant]
    deals = np.sqrt(rng.random(target.shape)) * target / _RISE
    totals = np.maximum(
        _RISE * deals + _SPREAD * np.sqrt(deals) * rng.normal(size=(len(rules), 4)), 0
    )
    totals = np.where(HAS_PARTNERS[variant], totals[:, CLOCKWISE[0] % 2], totals)
    # A match that would be over is moved back to its last deal or two.
    ceiling = target - rng.integers(1, 27, size=target.shape)
    totals *= np.minimum(ceiling / np.maximum(totals.max(axis=1, keepdims=True), 1), 1)
    is_first = rng.random(target.shape) < FIRST_DEAL_SHARE
    return np.where(is_first, 0, totals * SWING[variant]).astype(np.int64)
