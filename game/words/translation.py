"""gettext in the reader's language, which is English unless `speaking` sets another.

The coach and the table may not import Django, so they cannot use its gettext.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.words.languages import CONTEXT_MARK, ENGLISH, Language

_language = ContextVar("language", default=ENGLISH)
language = _language.get


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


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


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    """The same for a text with a plural, which goes to `ngettext`."""
    return singular, plural


def pgettext_noop(context: str, message: str) -> str:
    """`gettext_noop` with a context. The result is fit only for `gettext`."""
    return f"{context}{CONTEXT_MARK}{message}"
