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


# These import NumPy only when called, so that a worker seating neither level never loads it.
def _network_player() -> Bot:
    from game.bots.learned.players import NetworkPlayer

    return NetworkPlayer()


def _expert() -> Bot:
    from game.bots.expert import Expert

    return Expert()


_LADDER = (
    Level("easy", "Easy", "A beginner: dodges points, but never plans ahead.", Beginner),
    Level("medium", "Medium", "A club player: counts cards and plans ahead.", ClubPlayer),
    Level("hard", "Hard", "A network, self-taught over millions of hands.", _network_player),
    Level("expert", "Expert", "The network, trying its best moves out first.", _expert),
)

LEVELS = {level.name: level for level in _LADDER}
DEFAULT_LEVEL = "medium"


@cache
def bot_for(name: str) -> Bot:
    """The bot of a level, made once in each process."""
    return LEVELS[name].factory()
