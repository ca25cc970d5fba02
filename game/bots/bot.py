"""The interface of a computer player."""

from random import Random
from typing import Protocol

from game.engine import Card, Cards, SeatView


class Bot(Protocol):
    """A bot remembers nothing: the same view and the same seed give the same choice."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        """Three cards of the hand as dealt. A pass must be due."""

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        """A legal card. It must be this seat's turn."""
