"""The player's last hands, by match, and what their reviews have in common."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game.bots import LEVELS
from game.coach.puzzles import Theme
from game.engine import Variant
from game.table.modes import MODE_CONFIGS, Mode
from game.table.stats.figures import Stats
from game.table.stats.records import PlayedHand, Review, short
from game.table.timestamps import day_of
from game.web.presenters.games import game_name
from game.web.presenters.names import level_title
from game.words import gettext, gettext_noop, ngettext, pgettext_noop

# Before a theme is named. With fewer, one blunder would decide it.
FEWEST_REVIEWS, FEWEST_ERRORS = 5, 3

_PLACES = (
    pgettext_noop("place in one match", "Won"),
    pgettext_noop("place in one match", "Second"),
    pgettext_noop("place in one match", "Third"),
    pgettext_noop("place in one match", "Fourth"),
)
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


class PlayedMatch(NamedTuple):
    title: str
    day: date
    outcome: str
    is_won: bool
    is_secret: bool  # a daily deal has no review until its day is over
    hands: list[tuple[PlayedHand, Review | None]]


class Costliest(NamedTuple):
    theme: str
    headline: str
    detail: str


def recorded_level_title(level: str) -> str:
    """A record from another server may name a level that this one lacks."""
    return level_title(level) if level in LEVELS else level


def present_matches(stats: Stats, today: date) -> list[PlayedMatch]:
    """The latest first."""
    matches: dict[str, list[PlayedHand]] = {}
    for hand in reversed(stats.played):
        matches.setdefault(short(hand.match), []).append(hand)
    return [_match(hands[::-1], stats, today) for hands in matches.values()]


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


def _match(hands: list[PlayedHand], stats: Stats, today: date) -> PlayedMatch:
    last = hands[-1]
    config, day = MODE_CONFIGS[last.mode], day_of(hands[0].at)
    titles = {Mode.DAILY: gettext("Daily deal"), Mode.FRIENDS: gettext("With friends")}
    title = titles.get(last.mode, gettext("Match · %s") % recorded_level_title(last.level))
    if last.variant is not Variant.CLASSIC:
        title = f"{title} · {game_name(last.variant)}"
    place = 0 if config.deals else last.own.place  # The daily deal is played against par.
    outcome = gettext(_PLACES[place - 1]) if place else ""
    rows = [(hand, stats.findings.get(hand.link)) for hand in hands]
    return PlayedMatch(title, day, outcome, place == 1, config.is_dated and day >= today, rows)
