"""The opponents that a player can choose, weakest first."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.bots.beginner import Beginner
from game.bots.bot import Bot
from game.bots.heuristic import HeuristicPlayer
from game.words import gettext_noop, pgettext_noop


@dataclass(frozen=True, slots=True)
class Level:
    name: str  # stored in saves and links
    title: str  # this and the description are translated where they are shown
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
    Level(
        "easy",
        pgettext_noop("level", "Easy"),
        gettext_noop("A beginner: dodges points, but never plans ahead."),
        Beginner,
    ),
    Level(
        "medium",
        pgettext_noop("level", "Medium"),
        gettext_noop("A club player: counts cards and plans ahead."),
        HeuristicPlayer,
    ),
    Level(
        "hard",
        pgettext_noop("level", "Hard"),
        gettext_noop("A network, self-taught over millions of hands."),
        _network_player,
    ),
    Level(
        "expert",
        pgettext_noop("level", "Expert"),
        gettext_noop("The network, trying its best moves out first."),
        _expert,
    ),
)

LEVELS = {level.name: level for level in _LADDER}
DEFAULT_LEVEL = "medium"


@cache
def bot_for(name: str) -> Bot:
    """The bot of a level, made once in each process."""
    return LEVELS[name].factory()
