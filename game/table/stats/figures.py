"""A player's figures, derived from their records in the order of play."""

from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine import Variant
from game.table.modes import Mode
from game.table.stats.puzzles import PuzzleProgress
from game.table.stats.records import (
    DailyBalance,
    FriendsBalance,
    Learned,
    MatchResult,
    Mistake,
    Outcome,
    PlayedHand,
    PuzzleBalance,
    PuzzleTry,
    Record,
    Review,
    SoloBalance,
    short,
)
from game.table.stats.totals import NO_STREAK, Streak, Totals
from game.table.timestamps import TimestampMs

MATCHES_SHOWN = REVIEWS_KEPT = 20  # as many as a phone's chart can show
HANDS_KEPT = 100
MISTAKES_KEPT = 40


class DailyRun(NamedTuple):
    """Days in a row with the daily deal finished."""

    first: date
    last: date

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1


class GameStats(Struct):
    """The figures that each game has to itself."""

    ended: dict[str, Totals] = {}  # solo matches that have a result, by level
    streak: Streak = NO_STREAK  # across the levels
    first_begun: TimestampMs | None = None
    under_way: dict[str, list[PlayedHand | MatchResult]] = {}  # by the match's key
    matches: list[MatchResult] = []  # the latest that were finished, oldest first
    friends: Totals = Totals()
    reviews: list[Review] = []  # the latest, oldest first

    @property
    def levels(self) -> dict[str, Totals]:
        levels = dict(self.ended)
        for parts in self.under_way.values():
            for part in parts:
                levels[part.level] = levels.get(part.level, Totals()) + part.totals
        return levels

    @property
    def totals(self) -> Totals:
        return replace(sum(self.levels.values(), Totals()), streak=self.streak)

    def parts_of(self, match: str) -> list[PlayedHand | MatchResult]:
        """What has been counted of a match that has no result yet."""
        return [
            part
            for key in dict.fromkeys([short(match), match])
            for part in self.under_way.get(key, [])
        ]

    def add_part(self, part: PlayedHand | MatchResult) -> None:
        self.under_way.setdefault(part.match, []).append(part)
        self._note_begun(part.at)

    def close(self, match: str) -> None:
        self.under_way.pop(match, None)
        self.under_way.pop(short(match), None)

    def add_ended(self, levels: dict[str, Totals], streak: Streak, begun: TimestampMs) -> None:
        for level, totals in levels.items():
            self.ended[level] = self.ended.get(level, Totals()) + totals
        self.streak += streak
        self._note_begun(begun)

    def _note_begun(self, at: TimestampMs) -> None:
        self.first_begun = at if self.first_begun is None else min(self.first_begun, at)


class Stats(Struct):
    games: dict[Variant, GameStats] = {}
    daily_runs: list[DailyRun] = []
    best_daily_run: int = 0
    learned: set[str] = set()
    puzzles: PuzzleProgress = field(default_factory=PuzzleProgress)
    played: list[PlayedHand] = []  # the latest, oldest first
    findings: dict[str, Review] = {}  # of those hands, by link
    mistakes: dict[str, Mistake] = {}  # by key, in the order found

    def of(self, variant: Variant) -> GameStats:
        return self.games.get(variant) or GameStats()

    def hand(self, link: str) -> PlayedHand | None:
        return next((hand for hand in self.played if hand.link == link), None)

    def daily_run(self, today: date) -> DailyRun | None:
        """A run stands until a whole day has been missed."""
        runs = (run for run in self.daily_runs if run.first <= today)
        return next((run for run in runs if (today - run.last).days <= 1), None)

    @property
    def is_empty(self) -> bool:
        """Whether there are no figures. Lessons and tips are not among them."""
        return not (self.games or self.daily_runs or self.puzzles.tried or self.played)

    @property
    def recent_ids(self) -> set[str]:
        """The hands, reviews and mistakes that are still used. The others can be deleted."""
        used: list[Record] = [*self.played, *self.findings.values(), *self.mistakes.values()]
        for game in self.games.values():
            used += game.reviews
            used += [part for parts in game.under_way.values() for part in parts]
        return {record.id for record in used}

    def add(self, records: Iterable[Record]) -> None:
        """Count records that follow those counted. If a match already has a result, `derive`."""
        for record in records:
            self._add(record)
        self._trim()

    def _game(self, variant: Variant) -> GameStats:
        return self.games.setdefault(variant, GameStats())

    def _add(self, record: Record) -> None:
        match record:
            case PlayedHand():
                self._add_hand(record)
            case MatchResult():
                self._add_result(record)
            case Review():
                self._add_review(record)
            case Mistake():
                known = self.mistakes.get(record.key, record)
                self.mistakes[record.key] = max(
                    record, known, key=attrgetter("solved", "tries", "at")
                )
            case PuzzleTry():
                self.puzzles.add(record)
            case Learned():
                self.learned.add(record.name)
            case SoloBalance():
                self._game(record.variant).add_ended(record.levels, record.streak, record.origin)
            case FriendsBalance():
                self._game(record.variant).friends += Totals(record.places)
            case PuzzleBalance():
                self.puzzles.add_balance(record)
            case DailyBalance():
                self.daily_runs.append(DailyRun(record.first, record.last))
                self.best_daily_run = max(self.best_daily_run, record.best)

    def _add_hand(self, hand: PlayedHand) -> None:
        if hand.link:
            self.played.append(hand)
        if hand.mode is Mode.MATCH and not hand.is_upgraded:
            self._game(hand.variant).add_part(hand)

    def _add_result(self, result: MatchResult) -> None:
        if result.day:
            self.daily_runs.append(DailyRun(result.day, result.day))
            return
        game, totals = self._game(result.variant), result.totals
        if result.mode is not Mode.MATCH:
            game.friends += Totals(totals.places)
        elif result.outcome is Outcome.UNFINISHED:
            game.add_part(result)
        else:
            game.close(result.match)
            game.add_ended({result.level: totals}, totals.streak, result.begun)
            game.matches += [result] * result.is_finished

    def _add_review(self, review: Review) -> None:
        if review.link:
            self.findings.setdefault(review.link, review)
        if review.deal and review.accuracy is not None:
            game = self._game(review.variant)
            if all(each.deal != review.deal for each in game.reviews):
                game.reviews = [*game.reviews, review][-REVIEWS_KEPT:]

    def _trim(self) -> None:
        for game in self.games.values():
            del game.matches[:-MATCHES_SHOWN]
        del self.played[:-HANDS_KEPT]
        links = {hand.link for hand in self.played}
        self.findings = {link: each for link, each in self.findings.items() if link in links}
        # A mastered mistake stays while there is room, so that an old copy cannot revive it.
        by_worth = sorted(self.mistakes, key=lambda key: not self.mistakes[key].is_mastered)
        for key in by_worth[:-MISTAKES_KEPT]:
            del self.mistakes[key]
        self.daily_runs = _joined_runs(self.daily_runs)
        self.best_daily_run = max([self.best_daily_run, *(run.length for run in self.daily_runs)])


def derive(records: Sequence[Record]) -> Stats:
    """The figures of any set of records, however many copies it was joined from."""
    results = distinct_results(record for record in records if isinstance(record, MatchResult))
    sums = _fullest_sums(records)
    counted = {each.id for each in sums.values()}
    counted |= {each.id for each in results if not _is_summed(each, sums)}
    overlapping = MatchResult | SoloBalance | FriendsBalance
    stats = Stats()
    stats.add(each for each in records if each.id in counted or not isinstance(each, overlapping))
    for result in results:  # a hand may be listed after its match's result
        if result.outcome is not Outcome.UNFINISHED:
            stats.of(result.variant).close(result.match)
    return stats


def distinct_results(results: Iterable[MatchResult]) -> list[MatchResult]:
    """One for each match: the one that went furthest. A restored backup can give it a second."""
    results = list(results)
    upgraded = {each.match for each in results if each.is_upgraded}
    order = list(Outcome)
    furthest = {
        short(each.match) if short(each.match) in upgraded else each.match: each.id
        for each in sorted(results, key=lambda each: (order.index(each.outcome), each.tally.deals))
    }
    kept = set(furthest.values())
    return [each for each in results if each.id in kept]


_Sums = dict[tuple[Mode, Variant, TimestampMs], SoloBalance | FriendsBalance]


def _fullest_sums(records: Sequence[Record]) -> _Sums:
    """Two copies of one player's old statistics may each bring a sum. The later holds the other."""
    sums = [each for each in records if isinstance(each, SoloBalance | FriendsBalance)]
    return {
        (
            Mode.MATCH if isinstance(each, SoloBalance) else Mode.FRIENDS,
            each.variant,
            each.origin,
        ): each
        for each in sorted(sums, key=lambda each: (each.at, each.id))
    }


def _is_summed(result: MatchResult, sums: _Sums) -> bool:
    """A result that an old shared table held has no origin, so any sum that spans it holds it."""
    if result.origin:
        balance = sums.get((result.mode, result.variant, result.origin))
        return balance is not None and result.at <= balance.at
    return result.is_upgraded and any(
        (mode, variant) == (result.mode, result.variant) and origin <= result.at <= each.at
        for (mode, variant, origin), each in sums.items()
    )


def _joined_runs(runs: Iterable[DailyRun]) -> list[DailyRun]:
    joined: list[DailyRun] = []
    for run in sorted(runs):
        if joined and (run.first - joined[-1].last).days <= 1:
            joined[-1] = DailyRun(joined[-1].first, max(joined[-1].last, run.last))
        else:
            joined.append(run)
    return joined
