"""Statistics of formats 1 and 2, which kept figures, as records and opening balances.

An id depends only on what the old statistics hold, so any two copies of them join rightly.
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from game.engine import Variant
from game.table.modes import Mode
from game.table.stats import records as new
from game.table.stats.recording import hand_id, learned, mistake, result_id
from game.table.stats.records import Key, Link, Outcome, Record, Small, Time, Word, key_of
from game.table.stats.totals import Count, Places, Signed, Streak, Totals
from game.table.timestamps import TimestampMs

_OUTCOMES = {-1: Outcome.ABANDONED, 0: Outcome.UNFINISHED}  # by the place
_Ids = Annotated[str, Meta(pattern=r"^([0-9a-f]{8})*\Z")]


class _Match(Struct, array_like=True):
    key: Key
    begun: Time
    level: Word
    reached: Count
    deals: Count
    moons: Count
    queens: Count
    points: Signed
    place: Annotated[int, Meta(ge=-1, le=4)]
    score: Small
    is_standard: bool
    is_assisted: bool


class _Hand(Struct, array_like=True):
    link: Link
    at: Time
    match: Key
    mode: Mode
    level: Word
    number: Small
    score: Small
    total: Small
    place: new.Place
    helped: new.Help
    findings: tuple[new.PerCent | None, new.Losses] | None
    variant: Variant = Variant.CLASSIC


class _Archive(Struct):
    first: Time
    last: Time
    levels: dict[Word, Totals]
    streak: Streak


class _Friends(Struct, frozen=True):
    older: tuple[Time, Time, Places] | None = None
    latest: tuple[tuple[Key, Time, Annotated[int, Meta(ge=1, le=4)]], ...] = ()


class _Game(Struct, kw_only=True):
    archive: _Archive | None
    matches: list[_Match]
    reviews: list[tuple[Key, Time, new.PerCent]]
    forms: list[tuple[new.Hundredths, new.Hundredths]] = []  # of the last so many reviews
    friends: _Friends = _Friends()


class OldStats(_Game, kw_only=True):
    """The classic game's figures are at the top, beside what all games share."""

    epoch: Time  # of the last reset or load
    daily: tuple[date, date, Count, Time] | None
    learned: list[tuple[Word, Time]] = []
    puzzles: tuple[Time, Time, _Ids, Count, tuple[new.Attempt, ...]] | None = None
    played: list[_Hand] = []
    mistakes: list[tuple[Link, new.PlayCount, Word, Time, Time, new.Solvings]] = []
    games: dict[Variant, _Game] = {}


def upgrade(old: OldStats) -> list[Record]:
    records = list(_shared(old))
    for variant, game in (old.games | {Variant.CLASSIC: old}).items():
        records += [
            *_solo(variant, game),
            *_friends(variant, game.friends),
            *_reviews(variant, game),
        ]
    return sorted(records, key=lambda record: record.at)


def friends_result(
    key: str, ended: TimestampMs, place: int, variant: Variant, origin: TimestampMs = 0
) -> new.MatchResult:
    """A match at a shared table, of which only the player's place is known."""
    match, seats = new.short(key), (new.MatchSeat(place=place),)
    return new.MatchResult(
        match,
        ended,
        0,
        match,
        Mode.FRIENDS,
        "",
        variant,
        seats,
        Outcome.FINISHED,
        ended,
        origin=origin,
    )


def _solo(variant: Variant, game: _Game) -> Iterator[Record]:
    origin = game.matches[0].begun if game.matches else 0
    if archive := game.archive:
        origin, key = archive.first, key_of("solo", variant, archive.first, archive.last)
        yield new.SoloBalance(key, archive.last, origin, variant, archive.levels, archive.streak)
    for old in game.matches:
        outcome = _OUTCOMES.get(old.place, Outcome.FINISHED)
        yield new.MatchResult(
            id=result_id(old.key, outcome, old.reached),
            at=old.begun,
            seat=0,
            match=old.key,
            mode=Mode.MATCH,
            level=old.level,
            variant=variant,
            seats=(new.MatchSeat(total=old.score, place=max(old.place, 0)),),
            outcome=outcome,
            begun=old.begun,
            tally=new.Tally(old.deals, old.moons, old.queens, old.points),
            is_standard=old.is_standard,
            is_assisted=old.is_assisted,
            origin=origin,
        )


def _friends(variant: Variant, friends: _Friends) -> Iterator[Record]:
    origin = friends.latest[0][1] if friends.latest else 0
    if friends.older:
        origin, last, places = friends.older
        yield new.FriendsBalance(
            key_of("friends", variant, origin, last), last, origin, variant, places
        )
    for key, ended, place in friends.latest:
        yield friends_result(key, ended, place, variant, origin)


def _reviews(variant: Variant, game: _Game) -> Iterator[Record]:
    forms = [(0, 0)] * len(game.reviews) + game.forms
    for (deal, at, accuracy), form in zip(game.reviews, forms[len(game.forms) :], strict=True):
        yield new.Review(key_of("review", deal), at, variant, accuracy, "", (), deal, *form)


def _shared(old: OldStats) -> Iterator[Record]:
    if old.daily:
        first_day, last_day, best, at = old.daily
        yield new.DailyBalance(key_of("daily", *old.daily), at, first_day, last_day, best)
    yield from (learned(name, at) for name, at in old.learned)
    if old.puzzles:
        first, last, text, solved, attempts = old.puzzles
        ids = tuple(re.findall(".{8}", text))
        yield new.PuzzleBalance(key_of("puzzles", first, last), last, first, ids, solved, attempts)
    for hand in old.played:
        yield from _hand(hand)
    for link, play_count, theme, _found, met, solved in old.mistakes:
        yield mistake(link, play_count, theme, met, solved)


def _hand(old: _Hand) -> Iterator[Record]:
    own = new.HandSeat(
        total=old.total, place=old.place, score=old.score, link=old.link, helped=old.helped
    )
    key = hand_id(old.match, old.number)
    yield new.PlayedHand(
        key, old.at, 0, old.match, old.mode, old.level, old.variant, (own,), old.number
    )
    if old.findings:
        accuracy, losses = old.findings
        yield new.Review(
            key_of("review", old.link), old.at, old.variant, accuracy, old.link, losses
        )
