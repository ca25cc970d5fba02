"""Statistics as JSON text: one form for the session, the mirror and the player's file."""

import json
import re
from collections.abc import Callable
from dataclasses import astuple
from datetime import date
from itertools import pairwise
from typing import Any, TypeVar

from game.bots import LEVELS
from game.table.stats.history import (
    ABANDONED,
    ENTRIES_KEPT,
    REVIEWS_KEPT,
    Archive,
    DailyRun,
    Entry,
    Review,
    Stats,
)
from game.table.stats.totals import Streak, Totals

T = TypeVar("T")

FORMAT = "hearts-statistics"
VERSION = 1
MAX_FILE_BYTES = 1024 * 1024
_LARGEST = 10**14  # exact in JavaScript, and as a moment still a date that Python can print
_KEY = re.compile(r"[0-9a-f]{8}")


class UnreadableStatsError(ValueError):
    """The text is not statistics. The message gives the cause, and is fit to show."""


class NewerStatsError(UnreadableStatsError):
    """A later version of the game wrote these statistics, and can still read them."""


def format_stats(stats: Stats) -> str:
    archive, run = stats.archive, stats.daily
    data = {
        "format": FORMAT,
        "version": VERSION,
        "epoch": stats.epoch,
        "archive": archive and _dump_archive(archive),
        "matches": stats.entries,
        "reviews": stats.reviews,
        "daily": run and [run.first.isoformat(), run.last.isoformat(), run.best, run.at],
    }
    return json.dumps(data, separators=(",", ":"))


def parse_file(content: bytes) -> Stats:
    """Read a saved file, however an editor has encoded or indented it since."""
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableStatsError("It is over 1 MB, far too large to be statistics.")
    # An editor's stray bytes then fail as any other text that is not statistics does.
    return parse_stats(content.decode(json.detect_encoding(content), errors="replace"))


def parse_stats(text: str) -> Stats:
    data = _read_json(text.lstrip("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableStatsError("It is not a Hearts statistics file.")
    if _part(data, "version", lambda version: _whole(version, least=1)) > VERSION:
        raise NewerStatsError("It was saved by a newer version of the game.")
    archive = _part(data, "archive", _parse_archive)
    return Stats(
        epoch=_part(data, "epoch", _whole),
        archive=archive,
        entries=_part(data, "matches", lambda rows: _parse_entries(rows, archive)),
        reviews=_part(data, "reviews", _parse_reviews),
        daily=_part(data, "daily", _parse_run),
    )


def _read_json(text: str) -> object:
    if not text.strip():
        raise UnreadableStatsError("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if FORMAT not in text:
            return None
        where = f"line {error.lineno}, column {error.colno}"
        raise UnreadableStatsError(f"It is damaged or cut short at {where}.") from error
    except (ValueError, RecursionError) as error:
        raise UnreadableStatsError("It is damaged, or is not a Hearts statistics file.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    _require(len(dict(pairs)) == len(pairs))
    return dict(pairs)


def _part(data: dict[str, Any], name: str, parse: Callable[[Any], T]) -> T:
    if name not in data:
        raise UnreadableStatsError(f"Its “{name}” part is missing.")
    try:
        return parse(data[name])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UnreadableStatsError(f"Its “{name}” part holds an impossible value.") from error


def _dump_archive(archive: Archive) -> dict[str, object]:
    return {
        "first": archive.first,
        "last": archive.last,
        "levels": {name: astuple(archive.levels[name]) for name in sorted(archive.levels)},
        "streak": astuple(archive.streak),
    }


def _parse_archive(data: Any) -> Archive | None:
    if data is None:
        return None
    levels = {_level(name): _parse_totals(*row) for name, row in data["levels"].items()}
    first, won = _whole(data["first"]), sum(totals.won for totals in levels.values())
    return Archive(first, _whole(data["last"], first), levels, _parse_streak(data["streak"], won))


def _parse_totals(*row: Any) -> Totals:
    places, assisted, deals, moons, queens, points, best_score, streak = row
    _require(len(places) == 4 and (best_score is None or places[0] > 0))
    return Totals(
        places=tuple(map(_whole, places)),
        assisted=_whole(assisted, most=sum(places)),
        deals=_whole(deals, least=sum(places)),
        moons=_whole(moons, most=deals),
        queens=_whole(queens, most=deals),
        points=_whole(points, least=-_LARGEST),
        best_score=None if best_score is None else _whole(best_score),
        streak=_parse_streak(streak, places[0]),
    )


def _parse_streak(row: Any, won: int) -> Streak:
    opening, current, best, broken = row
    _require(opening + current <= won if broken else opening == current == won)
    return Streak(
        _whole(opening, most=best),
        _whole(current, most=best),
        _whole(best, most=won),
        _flag(broken),
    )


def _parse_entries(rows: Any, archive: Archive | None) -> tuple[Entry, ...]:
    entries = _parse_rows(rows, _parse_entry, ENTRIES_KEPT)
    _require(len({entry.key for entry in entries}) == len(entries))
    _require(all(one.begun <= other.begun for one, other in pairwise(entries)))
    _require(not archive or all(archive.last <= entry.begun for entry in entries))
    return entries


def _parse_entry(*row: Any) -> Entry:
    raw = Entry(*row)
    _require(len(row) == len(Entry._fields))
    return Entry(
        key=_key(raw.key),
        begun=_whole(raw.begun),
        level=_level(raw.level),
        reached=_whole(raw.reached),
        deals=_whole(raw.deals, least=raw.is_finished, most=raw.reached),
        moons=_whole(raw.moons, most=raw.deals),
        queens=_whole(raw.queens, most=raw.deals),
        points=_whole(raw.points, least=-_LARGEST),
        place=_whole(raw.place, least=ABANDONED, most=4),
        score=_whole(raw.score, least=0 if raw.standard else -_LARGEST),
        standard=_flag(raw.standard),
        assisted=_flag(raw.assisted),
    )


def _parse_reviews(rows: Any) -> tuple[Review, ...]:
    def parse(key: Any, at: Any, accuracy: Any) -> Review:
        return Review(_key(key), _whole(at), _whole(accuracy, most=100))

    return _parse_rows(rows, parse, REVIEWS_KEPT)


def _parse_run(row: Any) -> DailyRun | None:
    if row is None:
        return None
    first, last, best, at = row
    run = DailyRun(date.fromisoformat(first), date.fromisoformat(last), _whole(best), _whole(at))
    _require(1 <= run.length <= run.best)
    return run


def _parse_rows(rows: Any, parse: Callable[..., T], most: int) -> tuple[T, ...]:
    _require(isinstance(rows, list) and len(rows) <= most)
    return tuple(parse(*row) for row in rows)


def _whole(value: Any, least: int = 0, most: int = _LARGEST) -> int:
    _require(type(value) in (int, float) and least <= value <= most and value == int(value))
    return int(value)


def _flag(value: Any) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _key(value: Any) -> str:
    _require(bool(_KEY.fullmatch(value)))
    return str(value)


def _level(value: Any) -> str:
    _require(value in LEVELS)
    return str(value)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("impossible statistics")
