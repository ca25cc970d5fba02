"""A player's devices, and two players side by side before they are joined."""

from datetime import date
from typing import NamedTuple

from game.table.game import Game
from game.table.stats.figures import Stats
from game.web.presenters.stats.page import NOTHING, Row, comparison
from game.words import gettext

# By a word in the User-Agent header. Most headers name several, so the first here wins.
BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "AppleWebKit": "Safari",
}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "ChromeOS",
    "Linux": "Linux",
}


class DeviceLine(NamedTuple):
    id: str
    name: str
    linked: date
    last_visit: date
    is_own: bool
    other_match: Game | None  # under way there, and not this browser's


class Holdings(NamedTuple):
    """What one of two players would bring."""

    name: str
    stats: Stats
    tables: int
    match: Game | None  # the solo match under way

    @property
    def is_empty(self) -> bool:
        return self.stats.is_empty and not (self.stats.learned or self.tables or self.match)


def device_name(user_agent: str) -> str:
    browser, system = (
        next((name for word, name in names.items() if word in user_agent), "")
        for names in (BROWSERS, SYSTEMS)
    )
    if browser and system:
        return gettext("%(browser)s on %(system)s") % {"browser": browser, "system": system}
    return browser or system or gettext("A browser")


def side_by_side(own: Holdings, other: Holdings) -> list[Row]:
    """A row that is empty for both is left out."""
    both = (own, other)
    rows = [
        Row(gettext("Your name"), [each.name or NOTHING for each in both]),
        Row(gettext("Solo match under way"), [_progress(each.match) for each in both]),
        Row(gettext("Tables with friends"), [str(each.tables or NOTHING) for each in both]),
        *comparison(own.stats, other.stats),
    ]
    return [row for row in rows if set(row.values) - {NOTHING, "0"}]


def _progress(game: Game | None) -> str:
    return gettext("Hand %d") % game.match.deal_number if game else NOTHING
