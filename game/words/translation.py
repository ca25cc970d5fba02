"""gettext in the reader's language, for every room. It is English until someone says otherwise."""

from contextlib import AbstractContextManager
from contextvars import ContextVar

from game.words.languages import CONTEXT_MARK, ENGLISH, Language

# Django's own record of the language is too slow to read for every word.
_language = ContextVar("language", default=ENGLISH)
language = _language.get


class _Speaking:
    def __init__(self, chosen: Language) -> None:
        self.chosen = chosen

    def __enter__(self) -> None:
        self.token = _language.set(self.chosen)

    def __exit__(self, *_: object) -> None:
        _language.reset(self.token)


def speaking(chosen: Language) -> AbstractContextManager[None]:
    return _Speaking(chosen)


def gettext(message: str) -> str:
    return language().gettext(message)


def pgettext(context: str, message: str) -> str:
    """For a short text that means different things in different places."""
    return language().gettext(pgettext_noop(context, message))


def ngettext(singular: str, plural: str, number: int) -> str:
    return language().ngettext(singular, plural, number)


def gettext_noop(message: str) -> str:
    """Marks a text in a table for the catalogue. It is translated where it is shown."""
    return message


def pgettext_noop(context: str, message: str) -> str:
    """The same with a context. The result is fit only for `gettext`."""
    return f"{context}{CONTEXT_MARK}{message}"
