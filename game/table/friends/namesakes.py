"""Telling apart people who have the same name."""

import unicodedata
from collections.abc import Iterable
from itertools import count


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
