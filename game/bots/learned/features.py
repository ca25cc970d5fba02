"""The one encoder: what a seat knows, as numbers for the network.

It reads the seat's own hand and pass, the cards that it received, and public piles. Seats are
listed clockwise from the one that is deciding. The weights depend on every column here.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.learned.batch import Batch, Pile
from game.bots.learned.boards import (
    ABOVE,
    ALL,
    BELOW,
    BIT,
    CLOCKWISE,
    HEARTS,
    JACK,
    PENALTIES,
    QUEEN,
    SUIT_OF,
    Boards,
    Floats,
    Ints,
    count,
    lanes,
    spread,
)
from game.bots.learned.tables import (
    CROWD,
    IDENTITY,
    ODDS,
    OUTLINE,
    SCORERS,
    SHAPE,
    STAGE,
    SUMMARY,
    pattern,
)

_QUEEN_SLOT = QUEEN.bit_length() - 1
_TOP_HEART = HEARTS & -HEARTS
# The cards whose whereabouts matter most.
LANDMARKS = np.array([QUEEN, ABOVE[_QUEEN_SLOT], JACK, _TOP_HEART])
_ONE_OF_FOUR = np.eye(4, dtype=np.float32)
_TRICK_COLUMNS = 4 + 4 + CROWD.shape[1] + 1
# By position in the trick: which of the other three seats have still to play.
_BEHIND = (np.arange(1, 4) < 4 - np.arange(4)[:, None]).astype(np.uint8)
_EVERY_OTHER = np.ones(3, np.uint8)
_SEAT_BITS = 1 << np.arange(4, dtype=np.uint8)
# Columns of `Sight.places`.
_HAND_AND_OUT, _HAND_OUT_AND_TRICK = slice(2), np.array([0, 1, 3])
_SIDES = np.column_stack([ABOVE, BELOW])  # by slot


class Decisions(NamedTuple):
    """Choices to be made: a row of `table` for each, and a row of `cards` for each option."""

    table: Floats
    cards: Floats
    owner: Ints  # by option: its decision, in rising order
    slots: Ints  # by option: its card


def encode(batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Decisions:
    """Describe the choice among `options` that each seat faces in its row."""
    sight = Sight(batch, rows, seats)
    owner, slots = spread(options)
    return Decisions(sight.table(), sight.cards(owner, slots), owner, slots)


class Sight:
    """What the deciding seats can see."""

    def __init__(self, batch: Batch, rows: Ints, seats: Ints) -> None:
        self.batch, self.rows, self.seats = batch, rows, seats
        self.position = batch.ply % 4
        piles = batch.piles[rows[:, None], CLOCKWISE[seats]]
        self.hand, self.passed = piles[:, 0, Pile.HAND], piles[:, 0, Pile.PASSED]
        self.taken = piles[:, :, Pile.TAKEN]
        self.history = piles[:, 1:, Pile.PLAYED : Pile.LACKS]
        self.gone, self.trick = batch.gone[rows], batch.trick[rows]
        self.steps, self.best = batch.steps[rows], batch.best[rows]
        self.jack = batch.stakes.jack[rows]
        self.out = ALL ^ self.gone ^ self.hand
        self.known = self.passed & self.out
        self.received = batch.passed[rows, seats - self.steps] * (not batch.is_passing)
        self.places = np.array([self.hand, self.out, self.known, self.trick, self.received]).T
        # The cards that each of the other seats may hold.
        not_given = self.known[:, None] * (self.steps[:, None] != CLOCKWISE[0, 1:])
        self.possible = self.out[:, None] & ~(piles[:, 1:, Pile.LACKS] | not_given)
        self.may_follow = lanes(self.possible) != 0
        self.shapes = SHAPE.take(pattern(lanes(self.hand), lanes(self.out)), axis=0)

    def table(self) -> Floats:
        history = lanes(self.history)
        return join(
            len(self.rows),
            self.shapes,
            ~self.may_follow,
            SUMMARY.take(history[:, :, 0], axis=0),
            count(history[:, :, 1:]) * np.float32(0.5),
            SUMMARY.take(lanes(self.known), axis=0),
            SUMMARY.take(lanes(self.received), axis=0)[:, :, :2],
            *self._landmarks(),
            *self._trick(),
            *self._points(),
            STAGE[int(self.batch.is_passing), self.batch.ply, count(self.passed), self.steps],
            self.batch.stakes.outlook[self.rows, self.seats],
        )

    def _landmarks(self) -> list[NDArray[Any]]:
        guards = self.places[:, _HAND_AND_OUT] & BELOW[_QUEEN_SLOT]
        return [
            count(self.places[:, :, None] & LANDMARKS),
            (self.possible & QUEEN) != 0,
            CROWD.take(count(guards), axis=0),
        ]

    def _trick(self) -> list[NDArray[Any]]:
        if self.position == 0:
            return [np.zeros((len(self.rows), _TRICK_COLUMNS), np.float32)]
        return [
            _ONE_OF_FOUR.take(self.best >> 4, axis=0),
            _ONE_OF_FOUR.take(self.batch.winner[self.rows] - self.seats, axis=0),
            CROWD.take(count(self.out & ABOVE[self.best]), axis=0),
            count(self.trick & HEARTS),
        ]

    def _points(self) -> list[NDArray[Any]]:
        scorers = SCORERS.take(((self.taken & PENALTIES) != 0) @ _SEAT_BITS, axis=0)
        alone, none_or_several = scorers[:, :4], scorers[:, 4:]
        hearts = count(self.taken & HEARTS) * np.float32(0.2)
        return [
            hearts,
            (self.taken & QUEEN) != 0,
            alone,
            alone * hearts,
            none_or_several,
            (self.gone & self.batch.stakes.breakers[self.rows]) != 0,
            (self.places.take(_HAND_OUT_AND_TRICK, axis=1) & self.jack[:, None]) != 0,
        ]

    def cards(self, owner: Ints, slots: Ints) -> Floats:
        suit, bit, jack = slots >> 4, BIT[slots], self.jack[owner]
        places = self.places.T.take(owner, axis=1)
        hand, out, _, trick, received = places
        # How many cards of each place lie above the card, and how many below.
        hand_sides, out_sides, known_sides = count(places[:3, :, None] & _SIDES.take(slots, axis=0))
        above, below = out_sides.T
        lane = slots & 48
        left = pattern((hand ^ bit) >> lane & 0x1FFF, out >> lane & 0x1FFF)
        may_follow = self.may_follow[owner, :, suit]
        behind = may_follow @ _BEHIND[self.position]
        if self.position == 0:
            follows = leads = np.full(len(slots), not self.batch.is_passing)
        else:
            best = self.best[owner]
            follows = suit == best >> 4
            leads = follows & (slots < best)
        odds = ODDS[above, below, behind, may_follow @ _EVERY_OTHER] * leads[:, None]
        queen_under = BELOW[slots] & QUEEN * (self.position < 3)
        return join(
            len(slots),
            IDENTITY.take(slots, axis=0),
            self.shapes[owner, suit],
            OUTLINE.take(left, axis=0),
            CROWD.take(out_sides, axis=0),
            hand_sides * np.float32(0.5),
            known_sides,
            (received & bit) != 0,
            ~may_follow,
            follows,
            leads,
            odds,
            leads & (behind < 3 - self.position),
            leads & ((out & queen_under) != 0),
            leads & (((trick | bit) & QUEEN) != 0),
            ((hand | out) & SUIT_OF[slots] & (jack | QUEEN)) != 0,
            (bit & jack) != 0,
        )


def join(rows: int, *parts: NDArray[Any]) -> Floats:
    """Lay the parts side by side, however many axes each has."""
    return np.concatenate([part.reshape(rows, -1) for part in parts], axis=1, dtype=np.float32)
