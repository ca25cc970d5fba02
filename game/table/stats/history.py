"""What is kept: the latest matches one by one, and everything older added up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import dropwhile
from typing import Any, NamedTuple

from game.engine import Variant
from game.table.stats.friends import Friends
from game.table.stats.hands import OwnHands
from game.table.stats.mistakes import Mistake
from game.table.stats.moments import CLOCK_SLACK as CLOCK_SLACK
from game.table.stats.played import PlayedHand
from game.table.stats.puzzling import Puzzling
from game.table.stats.totals import DEFEAT, NO_STREAK, WIN, Streak, Totals
from game.table.timestamps import TimestampMs

# As many as a phone's chart can show, and together under 3 KB of the session.
ENTRIES_KEPT = 20
REVIEWS_KEPT = 20
MARKS_KEPT = 64
# The fields of `Stats` that each game has to itself.
BY_GAME = ("archive", "entries", "reviews", "forms", "friends")

# An entry's place, when it is not 1 to 4.
UNFINISHED = 0
ABANDONED = -1

ONE_DAY = timedelta(days=1)


class Entry(NamedTuple):
    """One match, from its first scored deal."""

    key: str
    begun: TimestampMs
    level: str
    reached: int = 0  # the number of the last deal counted: a reset may have taken earlier ones
    deals: int = 0
    moons: int = 0
    queens: int = 0
    points: int = 0
    place: int = UNFINISHED
    score: int = 0
    standard: bool = True  # to 100 with standard scoring, so that it can set the best score
    assisted: bool = False

    @property
    def is_finished(self) -> bool:
        return self.place > 0

    @property
    def is_won(self) -> bool:
        return self.place == 1

    @property
    def totals(self) -> Totals:
        # A match that vanished with a session stays unfinished, and so spares the streak.
        streak = WIN if self.is_won else NO_STREAK if self.place == UNFINISHED else DEFEAT
        return Totals(
            places=tuple(int(self.place == place) for place in (1, 2, 3, 4)),
            assisted=int(self.assisted and self.is_finished),
            deals=self.deals,
            moons=self.moons,
            queens=self.queens,
            points=self.points,
            best_score=self.score if self.is_won and self.standard else None,
            streak=streak,
        )


@dataclass(frozen=True, slots=True)
class Archive:
    """The sum of every match begun from one moment to another."""

    first: TimestampMs
    last: TimestampMs
    levels: Mapping[str, Totals] = field(default_factory=dict)
    streak: Streak = NO_STREAK  # across levels, which their own streaks cannot tell

    @classmethod
    def from_entry(cls, entry: Entry) -> "Archive":
        totals = entry.totals
        return cls(entry.begun, entry.begun, {entry.level: totals}, totals.streak)

    @property
    def totals(self) -> Totals:
        return replace(sum(self.levels.values(), Totals()), streak=self.streak)

    def covers(self, moment: TimestampMs) -> bool:
        return self.first <= moment <= self.last

    def __add__(self, later: "Archive") -> "Archive":
        levels = {
            name: self.levels.get(name, Totals()) + later.levels.get(name, Totals())
            for name in {*self.levels, *later.levels}
        }
        return Archive(self.first, later.last, levels, self.streak + later.streak)


def added_up(archives: Iterable[Archive], entries: Iterable[Entry]) -> Archive | None:
    parts = sorted([*archives, *map(Archive.from_entry, entries)], key=lambda part: part.first)
    return sum(parts[1:], parts[0]) if parts else None


class Review(NamedTuple):
    key: str
    at: TimestampMs
    accuracy: int  # per cent


class Form(NamedTuple):
    """What a reviewed hand says of the player's level, in hundredths of a decision."""

    weight: int = 0
    slips: int = 0


class DailyRun(NamedTuple):
    """The latest unbroken run of finished daily deals."""

    first: date
    last: date
    best: int  # the longest run there has been
    at: TimestampMs  # when the last was finished

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    def then(self, later: "DailyRun") -> "DailyRun":
        run = later
        if later.first - self.last <= ONE_DAY and self.first - later.last <= ONE_DAY:
            run = later._replace(
                first=min(self.first, later.first), last=max(self.last, later.last)
            )
        return run._replace(best=max(self.best, later.best, run.length))


Mark = tuple[str, TimestampMs]  # a lesson that is done, or a caption that has been seen


def joined_marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Each once, as it was first made."""
    earliest = dict(sorted(marks, reverse=True))
    return tuple(sorted(earliest.items(), key=lambda mark: mark[::-1])[-MARKS_KEPT:])


@dataclass(frozen=True, slots=True)
class Stats:
    epoch: TimestampMs = 0  # of the last reset or load; 0 if there has been none
    archive: Archive | None = None
    entries: tuple[Entry, ...] = ()  # oldest first, and all later than the archive
    reviews: tuple[Review, ...] = ()  # oldest first
    daily: DailyRun | None = None
    hands: OwnHands | None = None
    friends: Friends = field(default_factory=Friends)
    forms: tuple[Form, ...] = ()  # of the last reviews, from the first that has one
    learned: tuple[Mark, ...] = ()
    puzzling: Puzzling | None = None
    played: tuple[PlayedHand, ...] = ()  # oldest first
    mistakes: tuple[Mistake, ...] = ()
    # The fields above that go by game are the classic game's. These are the other games'.
    games: Mapping[Variant, "Stats"] = field(default_factory=dict)

    def of(self, game: Variant) -> "Stats":
        """As they would be if this were the only game, with the parts that all games share."""
        record = self if game is Variant.CLASSIC else self.games.get(game, Stats())
        return replace(self, games={}, **record.by_game)

    def with_game(self, game: Variant, changed: "Stats") -> "Stats":
        """Takes back that game's own fields, from what `of` gave."""
        if game is Variant.CLASSIC:
            return replace(self, **changed.by_game)
        games = {**self.games, game: Stats(**changed.by_game)}
        return replace(
            self, games={name: each for name, each in games.items() if not each.is_empty}
        )

    @property
    def by_game(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in BY_GAME}

    @property
    def form_by_key(self) -> dict[str, Form]:
        keys = [review.key for review in reversed(self.reviews)]
        return dict(zip(keys, reversed(self.forms), strict=False))

    def with_forms(self, by_key: Mapping[str, Form]) -> "Stats":
        forms = (by_key.get(review.key, Form()) for review in self.reviews)
        return replace(self, forms=tuple(dropwhile(lambda form: not form.weight, forms)))

    @property
    def archives(self) -> list[Archive]:
        return [self.archive] if self.archive else []

    @property
    def overall(self) -> Archive:
        return added_up(self.archives, self.entries) or Archive(0, 0)

    @property
    def is_empty(self) -> bool:
        """Of figures. The keys of hands and the marks of learning are not shown among them."""
        return self == Stats(self.epoch, hands=self.hands, learned=self.learned)

    def next_moment(self, now: TimestampMs) -> TimestampMs:
        """After all that is here, even if this server's clock is a little behind."""
        moments = [
            self.epoch,
            *[archive.last for archive in self.archives],
            *[entry.begun for entry in self.entries],
            *[review.at for review in self.reviews],
            *([self.daily.at] if self.daily else []),
            *([self.hands.last] if self.hands else []),
            *[meeting.ended for meeting in self.friends.latest],
            *[moment for _, moment in self.learned],
            *([self.puzzling.last] if self.puzzling else []),
            *[hand.at for hand in self.played],
            *[mistake.met for mistake in self.mistakes],
            *[record.next_moment(now) - 1 for record in self.games.values()],
        ]
        return max([now, *[moment + 1 for moment in moments if moment <= now + CLOCK_SLACK]])

    def daily_streak(self, today: date) -> int:
        """A run stands until a whole day has been missed."""
        run = self.daily
        return run.length if run and today - run.last <= ONE_DAY else 0

    def trimmed(self) -> "Stats":
        return replace(
            self,
            archive=added_up(self.archives, self.entries[:-ENTRIES_KEPT]),
            entries=self.entries[-ENTRIES_KEPT:],
            reviews=self.reviews[-REVIEWS_KEPT:],
            forms=self.forms[-REVIEWS_KEPT:],
        )
