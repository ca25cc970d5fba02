"""What the reviews of a player's last hands have in common."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.bots import LEVELS
from game.coach.puzzles import Theme
from game.table.stats.records import Review
from game.web.presenters.names import level_title
from game.words import gettext, gettext_noop, ngettext

# Before a theme is named. With fewer, one blunder would decide it.
FEWEST_REVIEWS, FEWEST_ERRORS = 5, 3

_COSTLIEST = {
    Theme.PASS: gettext_noop("Your passes cost you the most."),
    Theme.QUEEN: gettext_noop("The queen of spades costs you the most."),
    Theme.LEAD: gettext_noop("Your leads cost you the most."),
    Theme.DISCARDS: gettext_noop("Your discards cost you the most."),
    Theme.SHOOTING: gettext_noop("Your own moon shots cost you the most."),
    Theme.STOPPING: gettext_noop("Other people’s moons cost you the most."),
    Theme.ENDGAME: gettext_noop("The last tricks cost you the most."),
    Theme.MATCH: gettext_noop("Playing to the match score costs you the most."),
}


class Costliest(NamedTuple):
    theme: str
    headline: str
    detail: str


def recorded_level_title(level: str) -> str:
    """A record from another server may name a level that this one lacks."""
    return level_title(level) if level in LEVELS else level


def costliest_theme(reviews: Collection[Review]) -> Costliest | None:
    losses = [loss for review in reviews for loss in review.losses if loss[0] in _COSTLIEST]
    tenths: Counter[str] = Counter()
    for theme, cost in losses:
        tenths[theme] += cost
    if len(reviews) < FEWEST_REVIEWS or not tenths.total():
        return None
    ((theme, cost),) = tenths.most_common(1)
    if sum(each == theme for each, _ in losses) < FEWEST_ERRORS:
        return None
    detail = ngettext(
        "That is %(share)d%% of the points that you gave away in %(count)d reviewed hand.",
        "That is %(share)d%% of the points that you gave away in %(count)d reviewed hands.",
        len(reviews),
    ) % {"share": round(100 * cost / tenths.total()), "count": len(reviews)}
    return Costliest(theme, gettext(_COSTLIEST[Theme(theme)]), detail)
