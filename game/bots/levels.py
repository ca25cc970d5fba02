"""The opponents that a player can choose, weakest first."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.bots.beginner import Beginner
from game.bots.bot import Bot
from game.bots.club import ClubPlayer


@dataclass(frozen=True, slots=True)
class Level:
    name: str  # stored in saves and links
    title: str
    description: str
    factory: Callable[[], Bot]


_LADDER = (
    Level("easy", "Easy", "A beginner: dodges points, but never plans ahead.", Beginner),
    Level("medium", "Medium", "A club player: counts cards and stops a moon.", ClubPlayer),
)

LEVELS = {level.name: level for level in _LADDER}
DEFAULT_LEVEL = "medium"


@cache
def bot_for(name: str) -> Bot:
    """The bot of a level, made once in each process."""
    return LEVELS[name].factory()
