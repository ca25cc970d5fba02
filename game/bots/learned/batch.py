"""Many deals played in lockstep: the simulator that training and search share."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from game.bots.learned.boards import (
    ABOVE,
    ALL,
    BELOW,
    BIT,
    CLOCKWISE,
    HEARTS,
    OPENER,
    SUIT_OF,
    Boards,
    Ints,
    top_slot,
    without_equals,
)
from game.bots.learned.stakes import Stakes

PLIES = 52


class Pile(IntEnum):
    """The boards kept for each seat. All but the first two are public."""

    HAND = 0
    PASSED = 1
    TAKEN = 2
    PLAYED = 3
    LED = 4
    DISCARDED = 5
    LACKS = 6  # cards that the rules show the seat cannot hold
    DUCKED = 7  # higher cards with which the seat could have lost the same tricks
    OVERPLAYED = 8  # cards that would have ducked, where the seat played over the trick


@dataclass
class Batch:
    """A row for each deal. Every row has had the same number of cards played."""

    stakes: Stakes
    steps: Ints  # how many seats clockwise the pass travels
    piles: Boards  # by row, seat and Pile
    gone: Boards  # every card played, those in the trick too
    trick: Boards
    best: Ints  # the slot that is winning the trick
    winner: Ints  # the seat that played it
    turn: Ints
    ply: int = 0  # cards played
    is_passing: bool = False

    @classmethod
    def dealt(cls, hands: Boards, steps: Ints, stakes: Stakes) -> Self:
        """Deals before the pass. Call `exchange` to begin play, even if nothing is passed."""
        piles = np.zeros((len(hands), 4, len(Pile)), np.int64)
        piles[:, :, Pile.HAND] = hands
        gone, trick, best, winner, turn = np.zeros((5, len(hands)), np.int64)
        return cls(stakes, steps, piles, gone, trick, best, winner, turn, is_passing=True)

    def __len__(self) -> int:
        return len(self.steps)

    def take(self, rows: Ints) -> Self:
        """A copy of these rows, which may repeat."""
        arrays = (self.steps, self.piles, self.gone, self.trick, self.best, self.winner, self.turn)
        copies = [each[rows] for each in arrays]
        return type(self)(self.stakes.take(rows), *copies, self.ply, self.is_passing)  # type: ignore[arg-type, call-arg]

    @property
    def hands(self) -> Boards:
        return self.piles[:, :, Pile.HAND]

    @property
    def passed(self) -> Boards:
        return self.piles[:, :, Pile.PASSED]

    @property
    def taken(self) -> Boards:
        return self.piles[:, :, Pile.TAKEN]

    def set_aside(self, rows: Ints, seats: Ints, boards: Boards) -> None:
        """Move cards from hands into those seats' passes."""
        self.hands[rows, seats] ^= boards
        self.passed[rows, seats] |= boards

    def exchange(self) -> None:
        """Hand the passes over, and give the lead to the two of clubs."""
        givers = CLOCKWISE[-self.steps % 4]
        self.hands[:] |= np.take_along_axis(self.passed, givers, axis=1)
        self.turn = (self.hands & OPENER).argmax(axis=1)
        self.is_passing = False

    def legal(self) -> Boards:
        """The cards that the seat to play may play."""
        hand = self.hands[np.arange(len(self)), self.turn]
        if self.ply == 0:
            return hand & OPENER
        if self.ply % 4 == 0:
            return _if_any(np.where(self.gone & self.stakes.breakers, hand, hand & ~HEARTS), hand)
        discards = _if_any(hand & ~self.stakes.barred, hand) if self.ply < 4 else hand
        return _if_any(hand & SUIT_OF[self.best], discards)

    def options(self) -> Boards:
        """The legal cards that differ in effect: only one, once every scoring card is taken."""
        if self.ply >= PLIES - 4:
            return self.hands[np.arange(len(self)), self.turn]
        live = (ALL ^ self.gone) | BIT[self.best] & self.trick
        options = without_equals(self.legal(), live, self.stakes.unique)
        at_stake = (self.stakes.jack | self.stakes.penalties) & (~self.gone | self.trick)
        return np.where(at_stake, options, BIT[top_slot(options)])

    def play(self, slots: Ints) -> None:
        """Play one legal card in every row."""
        rows, turn, bit = np.arange(len(self)), self.turn, BIT[slots]
        piles = self.piles[rows, turn]
        piles[:, Pile.HAND] ^= bit
        piles[:, Pile.PLAYED] |= bit
        if self.ply % 4 == 0:
            piles[:, Pile.LED] |= bit
            was_forced = ((bit & HEARTS) != 0) & ((self.gone & self.stakes.breakers) == 0)
            piles[:, Pile.LACKS] |= was_forced * (ALL ^ HEARTS)
            self.best, self.winner = slots, turn
        else:
            led = SUIT_OF[self.best]
            discard = bit & ~led
            piles[:, Pile.DISCARDED] |= discard
            piles[:, Pile.LACKS] |= np.where(discard, led, 0)
            if self.ply < 4:
                barred = self.stakes.barred
                piles[:, Pile.LACKS] |= np.where(bit & barred, ALL ^ barred, 0)
            wins = (discard == 0) & (slots < self.best)
            under = BELOW[self.best]
            piles[:, Pile.DUCKED] |= under & ABOVE[slots]
            piles[:, Pile.OVERPLAYED] |= under * wins
            self.best = np.where(wins, slots, self.best)
            self.winner = np.where(wins, turn, self.winner)
        self.piles[rows, turn] = piles
        self.gone = self.gone | bit
        self.trick = self.trick | bit
        self.turn = (turn + 1) & 3
        self.ply += 1
        if self.ply % 4 == 0:
            self.taken[rows, self.winner] |= self.trick
            self.trick = np.zeros_like(self.trick)
            self.turn = self.winner

    def scores(self) -> Ints:
        return self.stakes.scores(self.taken)


def _if_any(preferred: Boards, otherwise: Boards) -> Boards:
    return np.where(preferred, preferred, otherwise)


def shuffled(rows: int, rng: np.random.Generator) -> Boards:
    """Fresh hands, by row and seat."""
    decks = rng.permuted(np.tile(BIT[BIT != 0], (rows, 1)), axis=1)
    hands: Boards = decks.reshape(rows, 4, -1).sum(axis=2)
    return hands
