"""The options' sheet."""

from collections.abc import Collection, Mapping
from typing import Any

from game.web.options import CHOICES, NAME_FIELDS, NAME_LENGTH, Options
from game.web.presenters.languages import present_languages
from game.web.presenters.viewpoint import BOTS
from game.words import gettext, gettext_noop, pgettext_noop

# These do nothing without JavaScript. They stay in its form unseen, so saving there keeps them.
SCRIPTED = ("speed", "confirm", "auto_play", "letter_keys")

_TITLES = {
    "theme": pgettext_noop("the colour of its cloth", "Table"),
    "speed": gettext_noop("Speed"),
    "sort": gettext_noop("Sort order"),
}
_NAMES = (
    gettext_noop("Your name"),
    gettext_noop("On your left"),
    gettext_noop("Across"),
    gettext_noop("On your right"),
)
SWITCHES = {
    "large_index": (
        gettext_noop("Large-index deck"),
        gettext_noop("A big rank and suit, with no pips."),
    ),
    "four_colours": (
        gettext_noop("Four-colour deck"),
        gettext_noop("Blue diamonds and green clubs."),
    ),
    "confirm": (
        gettext_noop("Confirm each play"),
        gettext_noop("One tap lifts it; a second plays it."),
    ),
    "auto_play": (
        gettext_noop("Play forced cards"),
        gettext_noop("Your only legal card plays itself."),
    ),
    "hide_points": (
        gettext_noop("Hide points taken"),
        gettext_noop("Keep count yourself until the hand is over."),
    ),
    "moon_warning": (
        gettext_noop("Moon warning"),
        gettext_noop("Marks whoever has every point so far, unless points are hidden."),
    ),
    "tracker": (
        gettext_noop("Card tracker"),
        gettext_noop("The cards not yet played, yours in gold, and who is out of a suit."),
    ),
    "word_in_time": (
        gettext_noop("A word in time"),
        gettext_noop(
            "The coach asks before you play a costly card. It counts as help, like a hint."
        ),
    ),
    "mute_reactions": (
        gettext_noop("Mute reactions"),
        gettext_noop("Hide what friends say at a shared table."),
    ),
    "letter_keys": (
        gettext_noop("Single-key shortcuts"),
        gettext_noop("N, M, H and the other letter keys."),
    ),
}


def present_options(
    options: Options, typed: Mapping[str, str], faults: Collection[str] = ()
) -> dict[str, Any]:
    """A name that was refused is shown as it was `typed`."""
    usual = [(gettext("You"), ""), *BOTS[1:]]
    return present_languages(options) | {
        "choices": [
            (
                name,
                gettext(title),
                [(v, gettext(label)) for v, label in CHOICES[name].items()],
                getattr(options, name),
            )
            for name, title in _TITLES.items()
        ],
        "switches": [
            (name, gettext(label), gettext(about), getattr(options, name))
            for name, (label, about) in SWITCHES.items()
        ],
        "names": [
            (name, gettext(label), typed.get(name, getattr(options, name)), *default)
            for name, label, default in zip(NAME_FIELDS, _NAMES, usual, strict=True)
        ],
        "own_portrait": options.portrait,
        "faults": faults,
        "is_name_long": any(name in NAME_FIELDS for name in faults),
        "scripted": SCRIPTED,
        "limit": NAME_LENGTH,
    }
