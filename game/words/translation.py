"""gettext for the rooms that do not know Django. It is English until the site plugs in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


_ENGLISH = NullTranslations()
_translator: Translator = _ENGLISH
_override: ContextVar[Translator] = ContextVar("translator")


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


@contextmanager
def in_english() -> Iterator[None]:
    """For the texts that are promised in English, whoever is reading."""
    token = _override.set(_ENGLISH)
    try:
        yield
    finally:
        _override.reset(token)


def gettext(message: str) -> str:
    return _override.get(_translator).gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _override.get(_translator).ngettext(singular, plural, number)


def gettext_noop(message: str) -> str:
    """Marks a text in a table for the catalogue. It is translated where it is shown."""
    return message
