"""The statistics page's figures and wording."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from game.bots import LEVELS
from game.engine import Rules, Variant
from game.table.modes import Mode
from game.table.stats.history import ONE_DAY, Entry, Review, Stats
from game.table.stats.totals import Totals
from game.table.timestamps import day_of
from game.web.presenters.games import game_name
from game.web.presenters.names import level_title
from game.web.presenters.stats.charts import PLACES, accuracy_chart, score_chart
from game.web.presenters.stats.likeness import present_likeness
from game.web.presenters.stats.luck import luck_of
from game.web.presenters.words import number
from game.words import gettext, grouped, ngettext, per_cent, pgettext, tenths

NOTHING = "–"
DAYS_SHOWN = 7
TREND_HANDS = 5  # the latest this many are compared with those before
STEADY = 3  # points of accuracy: a smaller change is not called one


class Figure(NamedTuple):
    name: str
    icon: str
    label: str
    value: str
    note: str


class Row(NamedTuple):
    label: str
    values: list[str]


class Day(NamedTuple):
    date: date
    is_done: bool
    is_today: bool


def overview(whole: Stats, today: date, game: Variant = Variant.CLASSIC) -> dict[str, object]:
    stats = whole.of(game)
    overall, sides = stats.overall, len(game.sides)
    totals = overall.totals
    matches = [entry for entry in stats.entries if entry.is_finished]
    return {
        "is_empty": whole.is_empty,
        "games": [(each, game_name(each), each is game) for each in Variant]
        if whole.games or game is not Variant.CLASSIC
        else [],
        "since": day_of(overall.first) if totals.deals else None,
        "totals": totals,
        "figures": figures(totals, game),
        "scores": score_chart(matches),
        "matches": [_match_row(entry) for entry in reversed(matches)],
        "recent_wins": sum(entry.is_won for entry in matches),
        "any_assisted": any(entry.assisted for entry in matches),
        "places": _places(totals.places)[:sides],
        "friends": stats.friends,
        "friends_places": _places(stats.friends.places)[:sides],
        "levels": [level_title(name) for name in LEVELS],
        "level_rows": _rows([overall.levels.get(name) for name in LEVELS]),
        "accuracy": accuracy_chart(stats.reviews),
        "trend": _trend(stats.reviews),
        "has_hands_with_friends": any(hand.kind == Mode.FRIENDS for hand in whole.played),
        **present_likeness(stats),
        "luck": luck_of(totals),
        "daily_streak": stats.daily_streak(today),
        "daily_best": stats.daily.best if stats.daily else 0,
        "week": _week(stats, today),
    }


def comparison(current: Stats, loaded: Stats) -> list[Row]:
    rows = _rows([current.overall.totals, loaded.overall.totals])
    both = (current, loaded)
    others = {
        gettext("With friends"): [
            sum(each.of(game).friends.played for game in Variant) for each in both
        ],
        gettext("Puzzles tried"): [each.puzzling.tried if each.puzzling else 0 for each in both],
        gettext("Hands to review"): [len(each.played) for each in both],
    }
    for game in Variant:
        label = gettext("Hands of %(game)s") % {"game": game_name(game)}
        others[label] = [each.games.get(game, Stats()).overall.totals.deals for each in both]
    rows += [Row(label, [grouped(n) for n in pair]) for label, pair in others.items() if any(pair)]
    return rows


def figures(totals: Totals, game: Variant = Variant.CLASSIC) -> list[Figure]:
    played, deals, moons, best = totals.played, totals.deals, totals.moons, totals.best_score
    assisted = ngettext("%s assisted", "%s assisted", totals.assisted) % grouped(totals.assisted)
    assisted = assisted if totals.assisted else gettext("None assisted")
    win_rate = mean = moon_rate = ""
    if totals.won:
        win_rate = gettext("%s of those played") % per_cent(100 * totals.won / played)
    if deals:
        mean = gettext("%s points a hand") % tenths(totals.points / deals).replace("-", "−")
    if moons:
        hands = round(deals / moons)
        moon_rate = ngettext("1 in %d hand", "1 in %d hands", hands) % hands
    best_score = NOTHING if best is None else number(best)
    streak = totals.streak
    return [
        Figure(
            "played",
            "scores",
            gettext("Matches played"),
            grouped(played),
            assisted if played else "",
        ),
        Figure("won", "crown", gettext("Matches won"), grouped(totals.won), win_rate),
        Figure(
            "streak",
            "stats",
            gettext("Win streak"),
            grouped(streak.current),
            gettext("Best %s") % grouped(streak.best),
        ),
        Figure(
            "best",
            "shield",
            gettext("Best winning score"),
            best_score,
            gettext("In matches to %d") % Rules(variant=game).match_end,
        ),
        Figure("hands", "heart", gettext("Hands played"), grouped(deals), mean),
        Figure("moons", "moon", gettext("Moon shots"), grouped(moons), moon_rate),
    ]


def _rows(columns: Sequence[Totals | None]) -> list[Row]:
    cells = [_cells(totals) if totals else {} for totals in columns]
    return [Row(label, [each.get(label, NOTHING) for each in cells]) for label in _cells(Totals())]


def _cells(totals: Totals) -> dict[str, str]:
    return {
        gettext("Matches"): grouped(totals.played),
        pgettext("matches that were won", "Won"): grouped(totals.won),
        gettext("Win rate"): per_cent(100 * totals.won / totals.played)
        if totals.played
        else NOTHING,
        gettext("Assisted"): grouped(totals.assisted),
        gettext("Win streak"): grouped(totals.streak.current),
        gettext("Best streak"): grouped(totals.streak.best),
        gettext("Best score"): NOTHING if totals.best_score is None else number(totals.best_score),
        pgettext("deals of 13 tricks", "Hands"): grouped(totals.deals),
        gettext("Moons"): grouped(totals.moons),
    }


def _match_row(entry: Entry) -> dict[str, object]:
    notes = {gettext("assisted"): entry.assisted, gettext("house rules"): not entry.standard}
    return {
        "day": day_of(entry.begun),
        "level": level_title(entry.level),
        "notes": ", ".join(note for note, applies in notes.items() if applies),
        "place": gettext(PLACES[entry.place - 1]),
        "entry": entry,
    }


def _places(places: Sequence[int]) -> list[tuple[str, int, int]]:
    """Each place's name, its matches, and their share in per cent."""
    return [
        (gettext(name), matches, round(100 * matches / max(sum(places), 1)))
        for name, matches in zip(PLACES, places, strict=True)
    ]


def _trend(reviews: Sequence[Review]) -> tuple[int, str] | None:
    """The latest hands' mean accuracy, and a sentence about it."""
    if not reviews:
        return None
    values = [review.accuracy for review in reviews]
    earlier, latest = values[:-TREND_HANDS], values[-TREND_HANDS:]
    mean = round(fmean(latest))
    if len(latest) == 1:
        # Translators: This and the next four follow an accuracy, such as 82%, which is set large.
        return mean, gettext("in the one hand that you have reviewed.")
    if len(earlier) < TREND_HANDS:
        return mean, gettext("over your last %d reviewed hands.") % len(latest)
    before = round(fmean(earlier))
    if abs(mean - before) < STEADY:
        sentence = gettext("over your last %(hands)d reviewed hands, much as before.")
    elif mean > before:
        sentence = gettext("over your last %(hands)d reviewed hands, up from %(before)s.")
    else:
        sentence = gettext("over your last %(hands)d reviewed hands, down from %(before)s.")
    return mean, sentence % {"hands": len(latest), "before": per_cent(before)}


def _week(stats: Stats, today: date) -> list[Day]:
    """The end of the running streak, then the days that would extend it."""
    run = stats.daily if stats.daily_streak(today) else None
    start = min(max(run.first, today - ONE_DAY * (DAYS_SHOWN - 1)), today) if run else today
    days = [start + ONE_DAY * offset for offset in range(DAYS_SHOWN)]
    return [
        Day(day, run is not None and run.first <= day <= run.last, day == today) for day in days
    ]
