"""Numbers in words and figures, in the reader's language."""

from game.words.grammar import Noun
from game.words.translation import gettext, pgettext, pgettext_noop

_COUNTS = (
    pgettext_noop("how many cards", "no"),
    pgettext_noop("how many cards", "one"),
    pgettext_noop("how many cards", "two"),
    pgettext_noop("how many cards", "three"),
    pgettext_noop("how many cards", "four"),
    pgettext_noop("how many cards", "five"),
    pgettext_noop("how many cards", "six"),
    pgettext_noop("how many cards", "seven"),
    pgettext_noop("how many cards", "eight"),
    pgettext_noop("how many cards", "nine"),
    pgettext_noop("how many cards", "ten"),
    pgettext_noop("how many cards", "eleven"),
    pgettext_noop("how many cards", "twelve"),
    pgettext_noop("how many cards", "thirteen"),
)


def count_name(count: int) -> str:
    """A number of cards, up to a whole hand."""
    return Noun(gettext(_COUNTS[count]), str(count))


def count_alone(count: int) -> str:
    """The same with no noun after it, as in "it loses to none"."""
    return count_name(count) if count else Noun(pgettext("how many cards", "none"), "none")


def tenths(figure: float) -> str:
    whole, tenth = f"{figure:.1f}".split(".")
    # Translators: A number with one decimal, such as 3.5.
    return gettext("%(whole)s.%(tenth)s") % {"whole": whole, "tenth": tenth}


def grouped(count: int) -> str:
    return f"{count:,}".replace(",", pgettext("between thousands, as in 12,345", ","))


def per_cent(number: float) -> str:
    return gettext("%(number)s%%") % {"number": f"{number:.0f}"}
