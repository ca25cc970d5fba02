"""Names at a shared table: for people who gave none, and for people who have the same one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

# These names are stored in English, and translated for each reader.
FORMER_PLAYER = "A former player"  # who has asked to be forgotten
_UNNAMED = re.compile(r"Player ([1-9][0-9]*)")


def unnamed(number: int) -> str:
    return f"Player {number}"


def unnamed_number(name: str) -> int | None:
    """The number in a name that `unnamed` made, or None for any other name."""
    found = _UNNAMED.fullmatch(name)
    return int(found[1]) if found else None


def numbered(name: str, number: int) -> str:
    """The first Sam is "Sam", and the second is "Sam 2"."""
    return name if number == 1 else f"{name} {number}"


def free_number(name: str, taken: Iterable[str]) -> int:
    """The lowest number with which the name looks like none of those taken."""
    looks = {_look(each) for each in taken}
    return next(number for number in count(1) if _look(numbered(name, number)) not in looks)


def _look(name: str) -> str:
    """Case, width and invisible characters do not tell two names apart."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if unicodedata.category(each) != "Cf")
