"""Numbers as a sentence gives them."""

from game.words.translation import gettext, gettext_noop

_COUNTS = (
    gettext_noop("no"),
    gettext_noop("one"),
    gettext_noop("two"),
    gettext_noop("three"),
    gettext_noop("four"),
    gettext_noop("five"),
    gettext_noop("six"),
    gettext_noop("seven"),
    gettext_noop("eight"),
    gettext_noop("nine"),
    gettext_noop("ten"),
    gettext_noop("eleven"),
    gettext_noop("twelve"),
    gettext_noop("thirteen"),
)


def count_name(count: int) -> str:
    """A number of cards, up to a whole hand."""
    return gettext(_COUNTS[count])


def count_alone(count: int) -> str:
    """The same with no noun after it, as in "it loses to none"."""
    return count_name(count) if count else gettext("none")


def tenths(figure: float) -> str:
    whole, tenth = f"{figure:.1f}".split(".")
    return gettext("%(whole)s.%(tenth)s") % {"whole": whole, "tenth": tenth}
