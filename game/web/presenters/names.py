"""The names of levels, of bots and of people who gave none, in the reader's language."""

from collections.abc import Sequence

from game.bots import LEVELS
from game.table.friends.names import FORMER_PLAYER, free_number, numbered, unnamed_number
from game.words import gettext


def level_title(level: str) -> str:
    return gettext(LEVELS[level].title)


def level_description(level: str) -> str:
    return gettext(LEVELS[level].description)


def shown_name(name: str) -> str:
    if name == FORMER_PLAYER:
        return gettext("A former player")
    number = unnamed_number(name)
    return gettext("Player %d") % number if number else name


def bot_name(name: str, people: Sequence[str]) -> str:
    """A bot is marked as one when a person at its table has its name."""
    if free_number(name, people) == 1:
        return name
    marked = gettext("%s (bot)") % name
    return numbered(marked, free_number(marked, people))
