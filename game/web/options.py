"""The device's options. They live in a cookie, so that the first paint already obeys them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from game.web.hosting.cookies import set_cookie
from game.words import gettext_noop, pgettext_noop
from game.words.languages import offered

COOKIE = "hearts_options"
VERSION = "2"  # version 1 lacks the portrait and all after it, which take their defaults
NAME_LENGTH = 12  # in characters as a person sees them
NAME_BYTES = 300  # twelve family emoji; four such names still fit in a cookie
NAME_FIELDS = ("name", "west", "north", "east")

# What a person may pick, with the labels to translate. Each is `portrait-<id>` in img/ui.svg.
PORTRAITS = {
    "compass": gettext_noop("Compass"),
    "curls": gettext_noop("Curls"),
    "cap": gettext_noop("Flat cap"),
    "scarf": gettext_noop("Headscarf"),
    "beard": gettext_noop("White beard"),
    "plaits": gettext_noop("Plaits"),
    "turban": gettext_noop("Turban"),
    "beret": gettext_noop("Beret"),
}

CHOICES = {
    "theme": {
        "green": gettext_noop("Green"),
        "blue": gettext_noop("Blue"),
        "night": gettext_noop("Night"),
    },
    "speed": {
        "slow": pgettext_noop("speed", "Slow"),
        "normal": pgettext_noop("speed", "Normal"),
        "fast": pgettext_noop("speed", "Fast"),
        "instant": pgettext_noop("speed", "Instant"),
    },
    "sort": {"up": gettext_noop("Low to high"), "down": gettext_noop("High to low")},
    "portrait": PORTRAITS,
}
_SWITCHED = {"0": False, "1": True, "on": True}
_BAR_COLOURS = {"green": "#0b3527", "blue": "#0f2644", "night": "#0c0e12"}  # --felt-deep

_JOINER = "\u200d"
# Unprintable by themselves, but Persian, Indic scripts, emoji and flags are spelt with them.
_GLUE = "\u200c" + _JOINER + "".join(map(chr, range(0xE0020, 0xE0080)))
_EMOJI = range(0x1F000, 0x1FB00)  # with those that are newer than this Python
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
_HANGUL_ENDINGS = range(0x1160, 0x1200)


@dataclass(frozen=True, slots=True)
class Options:
    name: str = ""
    theme: str = "green"
    speed: str = "normal"
    sort: str = "up"
    four_colours: bool = False
    confirm: bool = False
    auto_play: bool = False
    hide_points: bool = False
    tracker: bool = False
    letter_keys: bool = True
    portrait: str = "compass"
    west: str = ""
    north: str = ""
    east: str = ""
    large_index: bool = False
    moon_warning: bool = False
    mute_reactions: bool = False
    word_in_time: bool = False
    language: str = ""  # the browser's, until one is chosen
    usual_letters: bool = False  # J, Q, K and A, whatever the language

    @property
    def opponents(self) -> tuple[str, str, str]:
        """The names chosen for West, North and East. An empty one means the bot's own."""
        return self.west, self.north, self.east

    @property
    def bar_colour(self) -> str:
        return _BAR_COLOURS[self.theme]

    @property
    def page_data(self) -> dict[str, str]:
        """The `data-` attributes of the page, which the styles and the scripts read."""
        return {
            "theme": self.theme,
            "deck": "four" if self.four_colours else "two",
            "index": "large" if self.large_index else "classic",
            "speed": self.speed,
            "confirm": "on" if self.confirm else "off",
            "autoplay": "on" if self.auto_play else "off",
            "keys": "on" if self.letter_keys else "off",
        }


def clean_name(text: str) -> str:
    """Single spaces, and nothing unprintable but what joins characters. It may still be long."""
    kept = (c for c in text if c.isprintable() or c.isspace() or c in _GLUE or ord(c) in _EMOJI)
    words = (word.lstrip(_GLUE) for word in "".join(kept).split())
    return " ".join(filter(None, words))


def shorten_name(name: str) -> str:
    """As much of a clean name as the limit allows, never cut inside a character."""
    characters: list[str] = []
    for code_point in name[: NAME_BYTES + 1]:
        if characters and _continues(characters[-1], code_point):
            characters[-1] += code_point
        else:
            characters.append(code_point)
    del characters[NAME_LENGTH:]
    while len("".join(characters).encode()) > NAME_BYTES:
        characters.pop()
    return "".join(characters).rstrip()


def _continues(character: str, code_point: str) -> bool:
    """Whether a person sees the two as one: Unicode's grapheme rules, less the rarest."""
    number, category = ord(code_point), unicodedata.category(code_point)
    if number in _FLAG_HALVES:
        return len(character) == 1 and ord(character) in _FLAG_HALVES
    return (
        category.startswith("M")
        or code_point in _GLUE
        or number in _SKIN_TONES
        or number in _HANGUL_ENDINGS
        or (character.endswith(_JOINER) and (category.startswith("S") or number in _EMOJI))
    )


def read_options(values: Mapping[str, str]) -> tuple[Options, list[str]]:
    """For the cookie and the form alike. It also names what could not be kept as it was given."""
    chosen: dict[str, str | bool] = {}
    faults = []
    for field in fields(Options):
        name, value = field.name, values.get(field.name)
        if value is None:
            continue
        if name in NAME_FIELDS:
            chosen[name] = shorten_name(clean_name(value))
            faults += [name] * (chosen[name] != clean_name(value))
        elif field.type is bool and value in _SWITCHED:
            chosen[name] = _SWITCHED[value]
        elif value in (("", *offered()) if name == "language" else CHOICES.get(name, ())):
            chosen[name] = value
        else:
            faults.append(name)
    return Options(**chosen), faults  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def parse_options(text: str) -> Options:
    """Keep each value that can be read; the rest take their defaults."""
    return read_options(dict(parse_qsl(text)))[0]


def format_options(options: Options) -> str:
    values = {k: int(v) if isinstance(v, bool) else v for k, v in asdict(options).items()}
    return urlencode({"version": VERSION, **values})


def options_of(request: HttpRequest) -> Options:
    return parse_options(request.COOKIES.get(COOKIE, ""))


def remember_options(response: HttpResponse, options: Options) -> None:
    set_cookie(response, COOKIE, format_options(options))
