"""The modes of play, and how each counts, helps and ends."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

DAILY_DEALS = 4


class Mode(StrEnum):
    """Each holds its own game, so that none disturbs another."""

    MATCH = "match"
    DAILY = "daily"
    PRACTICE = "practice"
    FRIENDS = "friends"
    PUZZLES = "puzzles"
    LEARN = "learn"


class StatsBucket(Enum):
    """The part of the statistics that a table's games go into."""

    MATCH = auto()
    DAILY = auto()
    FRIENDS = auto()
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class ModeConfig:
    stats_bucket: StatsBucket
    allows_help: bool  # hints and undo
    deals: int | None = None  # it ends after this many, rather than with a winner
    is_dated: bool = False  # everyone gets the day's cards, which are secret until it ends
    is_replay: bool = False  # its cards and totals come from a link
    is_arranged: bool = False  # it begins at a given position, which need not have a link


MODE_CONFIGS = {
    Mode.MATCH: ModeConfig(StatsBucket.MATCH, allows_help=True),
    Mode.DAILY: ModeConfig(StatsBucket.DAILY, allows_help=False, deals=DAILY_DEALS, is_dated=True),
    Mode.PRACTICE: ModeConfig(StatsBucket.NOTHING, allows_help=True, deals=1, is_replay=True),
    Mode.FRIENDS: ModeConfig(StatsBucket.FRIENDS, allows_help=False),
    Mode.PUZZLES: ModeConfig(StatsBucket.NOTHING, allows_help=True, deals=1, is_arranged=True),
    Mode.LEARN: ModeConfig(StatsBucket.NOTHING, allows_help=False, deals=1),
}
