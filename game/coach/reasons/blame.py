"""Trace a part of the gap between two moves to where it arises."""

import numpy as np

from game.coach.parts import moon_differs, taken
from game.coach.reason import GapPart
from game.coach.samples import Array, Samples
from game.engine import DECK, SUIT_CARDS, Card, SeatView, Suit


class Blame:
    """Where the side takes its extra points of one part after the rival, on average."""

    def __init__(self, view: SeatView, best: Samples, rival: Samples, part: GapPart) -> None:
        seat, counts = view.seat, ~moon_differs(best, rival)[:, None] / len(best)
        self._hand, first = view.hand, 0 if view.is_passing else 1
        self.total = self.now = self.on_lead = 0.0
        self._by_card: Array = np.zeros(len(DECK))  # in later tricks, by the card that won them
        for sign, samples in ((1, rival), (-1, best)):
            points = sign * taken(view, samples, part) * counts
            self.total += points.sum()
            self.now += points[:, 0].sum()
            self.on_lead += (points[:, 1:] * (samples.takers[:, :-1] == seat)).sum()
            points *= samples.takers == seat  # a partner's tricks are no card's doing
            winners = samples.tricks[:, first:, seat].ravel()
            self._by_card += np.bincount(winners, points[:, first:].ravel(), len(DECK))

    def of_suit(self, suit: Suit) -> float:
        return float(self._by_card[list(SUIT_CARDS[suit])].sum())

    def culprit(self, suit: Suit | None = None) -> Card | None:
        """The card in hand that wins most of the extra points."""
        held = self._hand if suit is None else self._hand & SUIT_CARDS[suit]
        card = max(sorted(held), key=self._by_card.__getitem__, default=None)
        return card if card and self._by_card[card] > 0 else None
