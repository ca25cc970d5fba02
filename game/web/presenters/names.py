"""The names of the levels, and of guests who gave none, in the reader's language."""

import re

from game.bots import LEVELS
from game.words import gettext, gettext_noop

# It is stored like this, whatever the guest's language, and translated for each reader.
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
