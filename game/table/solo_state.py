"""One table's game, with what it takes to apply each move exactly once."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine import NO_CARDS, Card, Cards
from game.table.actions import GameUpdate
from game.table.events import NO_EVENTS, EventRange
from game.table.game import Game


class Advice(NamedTuple):
    """A hint, kept until the next action so that a reload still shows it."""

    cards: Cards
    reason: Any  # as the coach dumps it; from a save of format 1, its English


class BlunderWarning(NamedTuple):
    """The coach held the card back. It is played if it is chosen again."""

    card: Card
    cost: int  # points, or else per cent of the chance of winning the match
    for_the_match: bool


@dataclass(frozen=True, slots=True)
class SoloState:
    game: Game | None = None
    revision: int = 0
    last_action: str = ""  # names the accepted form, so that a repeat of it is known
    event_range: EventRange = NO_EVENTS
    advice: Advice | None = None
    warning: BlunderWarning | None = None

    @property
    def discussed(self) -> Cards:
        """The move that the hint or the warning on show is about, if any."""
        if self.warning:
            return frozenset({self.warning.card})
        return self.advice.cards if self.advice else NO_CARDS

    def after(
        self,
        action: str,
        outcome: GameUpdate,
        advice: Advice | None = None,
        warning: BlunderWarning | None = None,
    ) -> "SoloState":
        # Starting from the clock keeps a form from a lost session stale in the next one.
        revision = self.revision + 1 if self.revision else time.time_ns() // 1_000_000
        return SoloState(outcome.game, revision, action, outcome.event_range, advice, warning)
