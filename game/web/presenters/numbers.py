"""Scores as people read them, with a true minus sign."""

from game.words import ngettext


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def points_of(value: int) -> str:
    return ngettext("%s point", "%s points", abs(value)) % number(value)
