"""The device's options. They live in a cookie, so that the first paint already obeys them."""

from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE = "hearts_options"
VERSION = "1"
NAME_LENGTH = 12

CHOICES = {
    "theme": {"green": "Green", "blue": "Blue", "night": "Night"},
    "speed": {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"},
    "sort": {"up": "Low to high", "down": "High to low"},
}
_BAR_COLOURS = {"green": "#0b3527", "blue": "#0f2644", "night": "#0c0e12"}  # --felt-deep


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

    @property
    def bar_colour(self) -> str:
        return _BAR_COLOURS[self.theme]

    @property
    def page_data(self) -> dict[str, str]:
        """The `data-` attributes of the page, which the styles and the scripts read."""
        return {
            "theme": self.theme,
            "deck": "four" if self.four_colours else "two",
            "speed": self.speed,
            "confirm": "on" if self.confirm else "off",
            "autoplay": "on" if self.auto_play else "off",
            "keys": "on" if self.letter_keys else "off",
        }


def clean_name(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


@lru_cache(maxsize=256)
def parse_options(text: str) -> Options:
    """Keep each value that can be read; the rest take their defaults."""
    stored = dict(parse_qsl(text))
    chosen: dict[str, str | bool] = {"name": clean_name(stored.get("name", ""))[:NAME_LENGTH]}
    for field in fields(Options):
        value = stored.get(field.name, "")
        if field.type is bool and value in ("0", "1"):
            chosen[field.name] = value == "1"
        elif value in CHOICES.get(field.name, ()):
            chosen[field.name] = value
    return Options(**chosen)  # type: ignore[arg-type]


def format_options(options: Options) -> str:
    values = {k: int(v) if isinstance(v, bool) else v for k, v in asdict(options).items()}
    return urlencode({"version": VERSION, **values})


def options_of(request: HttpRequest) -> Options:
    return parse_options(request.COOKIES.get(COOKIE, ""))


def remember_options(response: HttpResponse, options: Options) -> None:
    response.set_cookie(
        COOKIE,
        format_options(options),
        max_age=settings.SESSION_COOKIE_AGE,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
