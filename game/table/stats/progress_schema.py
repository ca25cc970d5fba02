"""The shapes and laws of the saved progress: lessons, puzzles, hands and mistakes."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from game.bots import LEVELS
from game.engine import Variant
from game.table.helped import ALL_HELPED
from game.table.modes import Mode
from game.table.stats.history import (
    MARKS_KEPT,
)
from game.table.stats.mistakes import MISTAKES_KEPT, WAITS, Mistake
from game.table.stats.played import MOST_TENTHS, PLAYED_KEPT, Findings, PlayedHand
from game.table.stats.puzzling import (
    ATTEMPTS_KEPT,
    FIRST_STEP,
    HIGHEST_RATING,
    LOWEST_RATING,
    MOST_PUZZLES,
    Attempt,
    Puzzling,
)
from game.table.stats.shapes import Count, Key, Time, require

Name = Annotated[str, Meta(pattern=r"^[a-z0-9:_-]{1,32}\Z")]
MarkRows = Annotated[tuple[tuple[Name, Time], ...], Meta(max_length=MARKS_KEPT)]
AttemptRow = tuple[
    Time,
    Key,
    Annotated[int, Meta(ge=-FIRST_STEP, le=FIRST_STEP)],
    Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)],
]
Ids = Annotated[str, Meta(pattern=r"^[0-9a-f]+\Z", max_length=8 * MOST_PUZZLES)]
AttemptRows = Annotated[list[AttemptRow], Meta(max_length=ATTEMPTS_KEPT)]
PuzzlingRow = tuple[Time, Time, Ids, Count, AttemptRows]
# Only its shape is checked. Replaying a hundred hands would cost more than the rest of a request.
Link = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{40,240}\Z")]
Small = Annotated[int, Meta(ge=-9999, le=9999)]
Losses = Annotated[
    tuple[tuple[Name, Annotated[int, Meta(ge=0, le=MOST_TENTHS)]], ...], Meta(max_length=14)
]
FindingsRow = tuple[Annotated[int, Meta(ge=0, le=100)] | None, Losses]
Place = Annotated[int, Meta(ge=0, le=4)]
Help = Annotated[int, Meta(ge=0, le=ALL_HELPED)]
PlayCount = Annotated[int, Meta(ge=0, lt=52)]
MistakeRow = tuple[Link, PlayCount, Name, Time, Time, Annotated[int, Meta(ge=0, le=len(WAITS))]]
MistakeRows = Annotated[list[MistakeRow], Meta(max_length=MISTAKES_KEPT)]


class PlayedRow(NamedTuple):
    link: Link
    at: Time
    match: Key
    kind: str
    level: str
    number: Small
    score: Small
    total: Small
    place: Place
    helped: Help
    findings: FindingsRow | None
    game: Variant = Variant.CLASSIC


PlayedRows = Annotated[list[PlayedRow], Meta(max_length=PLAYED_KEPT)]


def read_puzzling(row: PuzzlingRow) -> Puzzling:
    puzzling = Puzzling(*row[:-1], attempts=tuple(Attempt(*each) for each in row[-1]))
    require(puzzling.first <= puzzling.last and puzzling.solved <= puzzling.tried)
    require(len(puzzling.text) % 8 == 0)
    return puzzling


def read_played(rows: list[PlayedRow]) -> tuple[PlayedHand, ...]:
    hands = tuple(
        PlayedHand(*row[:-2], findings=row.findings and Findings(*row.findings), game=row.game)
        for row in rows
    )
    require({hand.kind for hand in hands} <= set(Mode))
    require(all(hand.level in LEVELS and hand.number > 0 for hand in hands))
    require(len({hand.link for hand in hands}) == len(hands))
    return hands


def read_mistakes(rows: list[MistakeRow]) -> tuple[Mistake, ...]:
    require(len({row[:2] for row in rows}) == len(rows))
    return tuple(Mistake(*row) for row in rows)
