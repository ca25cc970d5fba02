"""A match as the player sits at it: against whom, at which table, with what help."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from game.engine import Deal, Match, Seat, SeatView

PLAYER = Seat.SOUTH
DAILY_DEALS = 4


class Kind(StrEnum):
    """The three tables. Each holds its own game, so that none disturbs another."""

    MATCH = "match"
    DAILY = "daily"
    PRACTICE = "practice"


class Phase(StrEnum):
    START = "start"
    PASS = "pass"
    PLAY = "play"
    HAND_OVER = "hand-over"
    MATCH_OVER = "match-over"


@dataclass(frozen=True, slots=True)
class Game:
    id: str  # public, and unrelated to the cards
    kind: Kind
    level: str
    seed: str  # for the bots: secret, and unrelated to the cards
    match: Match
    assisted: bool = False
    day: date | None = None  # of a daily deal
    source: str = ""  # the link that a practice deal came from

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def view(self) -> SeatView:
        return self.deal.view(PLAYER)

    @property
    def is_over(self) -> bool:
        if not self.deal.is_over:
            return False
        if self.kind is Kind.MATCH:
            return self.match.winner is not None
        return self.kind is Kind.PRACTICE or self.match.deal_number == DAILY_DEALS

    @property
    def phase(self) -> Phase:
        if self.deal.is_over:
            return Phase.MATCH_OVER if self.is_over else Phase.HAND_OVER
        return Phase.PASS if self.deal.is_passing else Phase.PLAY

    @property
    def allows_help(self) -> bool:
        return self.kind is not Kind.DAILY

    def with_deal(self, deal: Deal) -> "Game":
        return replace(self, match=self.match.with_deal(deal))
