"""The names of levels, of bots and of people who gave none, in the reader's language."""

import re
from collections.abc import Sequence

from game.bots import LEVELS
from game.table.friends.namesakes import free_number, numbered
from game.words import gettext, gettext_noop

# It is stored in English, and translated for each reader.
UNNAMED = gettext_noop("Player %d")
_UNNAMED = re.compile(r"Player ([1-9][0-9]*)")


def level_title(level: str) -> str:
    return gettext(LEVELS[level].title)


def level_description(level: str) -> str:
    return gettext(LEVELS[level].description)


def is_unnamed(name: str) -> bool:
    return _UNNAMED.fullmatch(name) is not None


def shown_name(name: str) -> str:
    found = _UNNAMED.fullmatch(name)
    return gettext(UNNAMED) % int(found[1]) if found else name


def bot_name(name: str, people: Sequence[str]) -> str:
    """A bot is marked as one when a person at its table has its name."""
    if free_number(name, people) == 1:
        return name
    marked = gettext("%s (bot)") % name
    return numbered(marked, free_number(marked, people))
