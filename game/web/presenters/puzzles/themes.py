"""The themes by name, and the player's record in each."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.coach.puzzles import PuzzleSummary, Theme
from game.table.stats.figures import Stats
from game.table.timestamps import TimestampMs
from game.web.presenters.stats.charts import rating_chart
from game.words import gettext, gettext_noop

ALL_THEMES = "all"
_TITLES = {
    None: gettext_noop("All themes"),
    Theme.PASS: gettext_noop("The pass"),
    Theme.QUEEN: gettext_noop("The queen"),
    Theme.LEAD: gettext_noop("The lead"),
    Theme.DISCARDS: gettext_noop("Discards"),
    Theme.SHOOTING: gettext_noop("Shooting the moon"),
    Theme.STOPPING: gettext_noop("Stopping a moon"),
    Theme.ENDGAME: gettext_noop("The endgame"),
    Theme.MATCH: gettext_noop("The match score"),
}


class ThemeChoice(NamedTuple):
    name: str
    title: str
    tried: int
    offered: int
    is_current: bool


def theme_title(theme: Theme | None) -> str:
    return gettext(_TITLES[theme])


def present_themes(
    listings: Sequence[PuzzleSummary], stats: Stats, current: Theme | None
) -> list[ThemeChoice]:
    ids = stats.puzzles.ids
    offered: Counter[Theme | None] = Counter(each.theme for each in listings)
    tried: Counter[Theme | None] = Counter(each.theme for each in listings if each.id in ids)
    offered[None], tried[None] = offered.total(), tried.total()
    return [
        ThemeChoice(each or ALL_THEMES, theme_title(each), tried[each], count, each is current)
        for each in _TITLES
        if (count := offered[each])
    ]


def present_rating(stats: Stats, now: TimestampMs) -> dict[str, Any]:
    mistakes = stats.mistakes.values()
    return {
        "puzzles": stats.puzzles,
        "ratings": rating_chart(stats.puzzles),
        "mistakes_due": sum(each.is_due(now) for each in mistakes),
        "mistakes_later": sum(not (each.is_due(now) or each.is_mastered) for each in mistakes),
    }
