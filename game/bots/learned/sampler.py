"""Deal the unseen cards in ways that fit all that a seat knows.

Dealing card by card to whichever seat has room would favour some deals over others. So the ways
to finish the deal are counted first, and each card goes to a seat in proportion to them.
"""

import numpy as np
from numpy.typing import NDArray

from game.bots.learned.batch import Batch, Pile
from game.bots.learned.boards import ABOVE, BIT, CLOCKWISE, LANE, QUEEN, spread
from game.bots.learned.features import Encoder
from game.engine import HAND_SIZE, PASS_SIZE, Suit

# By slot, rough log-odds that a card was passed: high cards are, but hardly ever a low spade.
_SLOTS = np.arange(len(BIT))
_IS_BIG_SPADE = (BIT & (QUEEN | ABOVE[QUEEN.bit_length() - 1])) != 0
_PASS_LOG_ODDS = np.where(
    _SLOTS // LANE == Suit.SPADES, np.where(_IS_BIG_SPADE, 1.0, -4.0), -0.2 * (_SLOTS % LANE)
)


def complete(
    position: Batch,
    seat: int,
    count: int,
    rng: np.random.Generator,
    odds: NDArray[np.floating] | None = None,
) -> Batch:
    """Fill in what the seat cannot see, afresh in each of `count` rows.

    Every deal that fits is as likely as any other. With `odds`, by slot and other seat clockwise,
    each is as likely as the product of its cards' odds. If a pass is due, no seat has passed yet.
    """
    others = CLOCKWISE[seat, 1:]
    possible = Encoder(position, np.zeros(1, np.int64), np.array([seat])).possible[0]
    slots = spread(np.bitwise_or.reduce(possible, keepdims=True))[1]
    weights = ((BIT[slots, None] & possible) != 0).astype(np.float64)
    if odds is not None:
        weights *= odds[slots]
    room = [HAND_SIZE - int(each).bit_count() for each in position.piles[0, others, Pile.PLAYED]]
    holders = _draw_holders(weights, room, count, rng)
    batch = position.take(np.zeros(count, np.int64))
    for place, other in enumerate(others):
        batch.hands[:, other] = BIT[slots] @ (holders == place)
    if batch.steps[0] and not batch.is_passing:
        _invent_passes(batch, seat, rng)
    return batch


def _draw_holders(
    weights: NDArray[np.float64], room: list[int], count: int, rng: np.random.Generator
) -> NDArray[np.int8]:
    """By card and sample: which of the three seats holds it."""
    # ways[n, a, b] weighs the ways to deal the first n cards, a of them to the first seat, b to
    # the second and the rest to the third.
    size, shape = len(weights), (room[0] + 1, room[1] + 1)
    ways = np.zeros((size + 1, *shape))
    ways[0, 0, 0] = 1
    to_first, to_either = np.zeros((2, size, *shape))
    for card, (first, second, third) in enumerate(weights.tolist()):
        before = ways[card]
        to_first[card, 1:] = to_either[card, 1:] = first * before[:-1]
        to_either[card, :, 1:] += second * before[:, :-1]
        ways[card + 1] = to_either[card] + third * before
    if not ways[-1, -1, -1]:
        raise ValueError("no deal fits the position")

    # Deal from the last card back. A sample's state is its place in the flattened table.
    state = np.full(count, ways[0].size - 1)
    strides = np.array([shape[1], 1, 0])
    holders = np.empty((size, count), np.int8)
    for card, uniform in zip(reversed(range(size)), rng.random((size, count)), strict=True):
        draw = uniform * ways[card + 1].take(state)
        holders[card] = draw >= to_first[card].take(state)
        holders[card] += draw >= to_either[card].take(state)
        state -= strides.take(holders[card])
    return holders


def _invent_passes(batch: Batch, seat: int, rng: np.random.Generator) -> None:
    """Choose the two passes that the seat did not see, from the cards that their takers had."""
    steps = int(batch.steps[0])
    for giver in CLOCKWISE[seat, 1:]:
        taker = (giver + steps) % 4
        if taker != seat:
            had = batch.hands[:, taker] | batch.piles[:, taker, Pile.PLAYED]
            slots = spread(had)[1].reshape(len(batch), HAND_SIZE)
            order = (_PASS_LOG_ODDS[slots] + rng.gumbel(size=slots.shape)).argsort(axis=1)
            chosen = np.take_along_axis(slots, order[:, -PASS_SIZE:], axis=1)
            batch.passed[:, giver] = BIT[chosen].sum(axis=1)
