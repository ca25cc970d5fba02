"""Each part of the saved statistics: its shape, which msgspec checks, and the laws between values.

A new part is a field of `Stats`, a line in `PARTS` and a line in `merging.merge`.
"""

from collections.abc import Callable, Mapping
from dataclasses import astuple
from datetime import date
from itertools import pairwise
from typing import Annotated, Any, NamedTuple, TypedDict

from msgspec import Meta, convert

from game.bots import LEVELS
from game.engine import Variant
from game.table.stats.friends import MEETINGS_KEPT, Friends, Meeting, OlderMeetings
from game.table.stats.hands import HANDS_KEPT, HELP_LENGTH, OwnHands
from game.table.stats.history import (
    ABANDONED,
    BY_GAME,
    ENTRIES_KEPT,
    REVIEWS_KEPT,
    Archive,
    DailyRun,
    Entry,
    Form,
    Review,
    Stats,
)
from game.table.stats.progress_schema import (
    MarkRows,
    MistakeRows,
    PlayedRows,
    PuzzlingRow,
    read_mistakes,
    read_played,
    read_puzzling,
)
from game.table.stats.shapes import Count, Key, Signed, Time, require
from game.table.stats.totals import Streak, Totals

Keys = Annotated[str, Meta(pattern=r"^([0-9a-f]{8})+\Z", max_length=8 * HANDS_KEPT)]
Outcome = Annotated[int, Meta(ge=ABANDONED, le=4)]
Places = tuple[Count, Count, Count, Count]

StreakRow = tuple[Count, Count, Count, bool]
TotalsRow = tuple[Places, Count, Count, Count, Count, Signed, Count | None, StreakRow]
EntryRow = tuple[Key, Time, str, Count, Count, Count, Count, Signed, Outcome, Signed, bool, bool]
EntryRows = Annotated[list[EntryRow], Meta(max_length=ENTRIES_KEPT)]
ReviewRow = tuple[Key, Time, Annotated[int, Meta(ge=0, le=100)]]
ReviewRows = Annotated[list[ReviewRow], Meta(max_length=REVIEWS_KEPT)]
Hundredths = Annotated[int, Meta(ge=0, le=100_000)]
FormRows = Annotated[list[tuple[Hundredths, Hundredths]], Meta(max_length=REVIEWS_KEPT)]
RunRow = tuple[str, str, Count, Time]
MeetingRow = tuple[Key, Time, Annotated[int, Meta(ge=1, le=4)]]


class HandsRow(NamedTuple):
    first: Time
    last: Time
    text: Keys
    helped: Annotated[str, Meta(pattern=r"^([0-3][0-9a-f]{3})*\Z")] = ""


class ArchiveShape(TypedDict):
    first: Time
    last: Time
    levels: dict[str, TotalsRow]
    streak: StreakRow


class FriendsShape(TypedDict):
    older: tuple[Time, Time, Places] | None
    latest: Annotated[list[MeetingRow], Meta(max_length=MEETINGS_KEPT)]


class Part(NamedTuple):
    field: str  # of `Stats`
    shape: Any
    build: Callable[[Any], object]  # raises `ValueError` for a broken law; never given null
    dump: Callable[[Any], object] = lambda value: value
    since: int = 1  # the first version that has it
    is_progress: bool = False  # left out while empty, and stored apart from the session

    def read(self, data: object) -> Any:
        value = convert(data, self.shape)
        return None if value is None else self.build(value)

    def write(self, stats: Stats) -> object:
        value = getattr(stats, self.field)
        return value and self.dump(value)


def _archive(data: ArchiveShape) -> Archive:
    levels = {name: _totals(row) for name, row in data["levels"].items()}
    require(levels.keys() <= LEVELS.keys() and data["first"] <= data["last"])
    won = sum(totals.won for totals in levels.values())
    return Archive(data["first"], data["last"], levels, _streak(data["streak"], won))


def _dump_archive(archive: Archive) -> dict[str, object]:
    return {
        "first": archive.first,
        "last": archive.last,
        "levels": {name: astuple(archive.levels[name]) for name in sorted(archive.levels)},
        "streak": astuple(archive.streak),
    }


def _totals(row: TotalsRow) -> Totals:
    totals = Totals(*row[:-1], streak=_streak(row[-1], won=row[0][0]))
    require(totals.assisted <= totals.played <= totals.deals >= max(totals.moons, totals.queens))
    require(totals.best_score is None or totals.won > 0)
    return totals


def _streak(row: StreakRow, won: int) -> Streak:
    opening, current, best, broken = row
    require(opening + current <= won if broken else opening == current == won)
    require(max(opening, current) <= best <= won)
    return Streak(*row)


def _entries(rows: list[EntryRow]) -> tuple[Entry, ...]:
    entries = tuple(Entry(*row) for row in rows)
    for entry in entries:
        require(entry.level in LEVELS and (entry.score >= 0 or not entry.standard))
        require(max(entry.is_finished, entry.moons, entry.queens) <= entry.deals <= entry.reached)
    require(len({entry.key for entry in entries}) == len(entries))
    require(all(one.begun <= other.begun for one, other in pairwise(entries)))
    return entries


def _run(row: RunRow) -> DailyRun:
    run = DailyRun(date.fromisoformat(row[0]), date.fromisoformat(row[1]), *row[2:])
    require(1 <= run.length <= run.best)
    return run


def _dump_run(run: DailyRun) -> RunRow:
    return run.first.isoformat(), run.last.isoformat(), run.best, run.at


def _hands(row: HandsRow) -> OwnHands:
    hands = OwnHands(*row)
    require(hands.first <= hands.last and len(hands.helped) <= HELP_LENGTH * len(hands.keys))
    return hands


def _friends(data: FriendsShape) -> Friends:
    older = OlderMeetings(*data["older"]) if data["older"] else None
    latest = tuple(Meeting(*row) for row in data["latest"])
    require(len({meeting.key for meeting in latest}) == len(latest))
    require(older is None or older.first <= older.last)
    return Friends(older, latest)


def in_order(stats: Stats) -> bool:
    return not (stats.archive and stats.entries and stats.entries[0].begun < stats.archive.last)


def _games(data: dict[Variant, dict[str, Any]]) -> dict[Variant, Stats]:
    games = {game: _record(parts) for game, parts in data.items()}
    require(Variant.CLASSIC not in games and all(map(in_order, games.values())))
    return {game: record for game, record in games.items() if not record.is_empty}


def _record(data: dict[str, Any]) -> Stats:
    require(data.keys() == _parts_by_game().keys())
    fields: dict[str, Any] = {
        part.field: part.read(data[name]) for name, part in _parts_by_game().items()
    }
    return Stats(**fields)


def _dump_games(games: Mapping[Variant, Stats]) -> dict[str, object]:
    parts = _parts_by_game().items()
    return {game: {name: part.write(games[game]) for name, part in parts} for game in sorted(games)}


def _parts_by_game() -> dict[str, Part]:
    return {name: part for name, part in PARTS.items() if part.field in BY_GAME}


PARTS = {
    "epoch": Part("epoch", Time, int),
    "archive": Part("archive", ArchiveShape | None, _archive, _dump_archive),
    "matches": Part("entries", EntryRows, _entries),
    "reviews": Part("reviews", ReviewRows, lambda rows: tuple(Review(*row) for row in rows)),
    "daily": Part("daily", RunRow | None, _run, _dump_run),
    "hands": Part("hands", HandsRow | None, _hands, since=2),
    "friends": Part("friends", FriendsShape, _friends, Friends._asdict, since=2),
    "forms": Part("forms", FormRows, lambda rows: tuple(Form(*row) for row in rows), since=2),
    "learned": Part("learned", MarkRows, tuple, since=2, is_progress=True),
    "puzzles": Part("puzzling", PuzzlingRow | None, read_puzzling, since=2, is_progress=True),
    "played": Part("played", PlayedRows, read_played, since=2, is_progress=True),
    "mistakes": Part("mistakes", MistakeRows, read_mistakes, since=2, is_progress=True),
    "games": Part(
        "games", dict[Variant, dict[str, Any]], _games, _dump_games, since=2, is_progress=True
    ),
}
