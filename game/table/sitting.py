"""One table's game, with what it takes to apply each move exactly once."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine import NO_CARDS, Card, Cards
from game.table.actions import Outcome
from game.table.events import NOTHING_SHOWN, Stretch
from game.table.game import Game


class Advice(NamedTuple):
    """A hint, kept until the next action so that a reload still shows it."""

    cards: Cards
    reason: Any  # as the coach dumps it; from a save of format 1, its English


class Caution(NamedTuple):
    """A word in time. The card was held back, and is played if it is chosen again."""

    card: Card
    cost: int  # points, or else per cent of the chance of winning the match
    for_the_match: bool


@dataclass(frozen=True, slots=True)
class Sitting:
    game: Game | None = None
    revision: int = 0
    last_action: str = ""  # names the accepted form, so that a repeat of it is known
    stretch: Stretch = NOTHING_SHOWN
    advice: Advice | None = None
    caution: Caution | None = None

    @property
    def discussed(self) -> Cards:
        """The move that the coach has just spoken of, if any."""
        if self.caution:
            return frozenset({self.caution.card})
        return self.advice.cards if self.advice else NO_CARDS

    def after(
        self,
        action: str,
        outcome: Outcome,
        advice: Advice | None = None,
        caution: Caution | None = None,
    ) -> "Sitting":
        # Starting from the clock keeps a form from a lost session stale in the next one.
        revision = self.revision + 1 if self.revision else time.time_ns() // 1_000_000
        return Sitting(outcome.game, revision, action, outcome.stretch, advice, caution)
