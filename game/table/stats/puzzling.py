"""Which puzzles the player has tried, and the rating that their first tries add up to."""

from typing import NamedTuple

from game.table.stats.moments import KEY_LENGTH
from game.table.timestamps import TimestampMs

FIRST_RATING = 1000
LOWEST_RATING, HIGHEST_RATING = 100, 4000
ATTEMPTS_KEPT = 30  # as many as a phone's chart can show
MOST_PUZZLES = 5000
# Elo's K: the most that one puzzle moves the rating. It falls as the rating settles.
FIRST_STEP, SETTLED_STEP, SETTLES_AFTER = 96, 32, 16


class Attempt(NamedTuple):
    """A puzzle's first try, which alone is rated."""

    at: TimestampMs
    puzzle: str
    change: int  # above nothing if it was solved, and otherwise below
    rating: int  # afterwards


class Puzzling(NamedTuple):
    first: TimestampMs = 0
    last: TimestampMs = 0
    text: str = ""  # the ids of those tried, run together, the longest ago first
    solved: int = 0  # at the first try
    attempts: tuple[Attempt, ...] = ()  # the latest, oldest first

    @property
    def rating(self) -> int:
        return self.attempts[-1].rating if self.attempts else FIRST_RATING

    @property
    def tried(self) -> int:
        return len(self.text) // KEY_LENGTH

    @property
    def ids(self) -> list[str]:
        return [self.text[at : at + KEY_LENGTH] for at in range(0, len(self.text), KEY_LENGTH)]

    def after(self, puzzle: str, difficulty: int, is_right: bool, at: TimestampMs) -> "Puzzling":
        others = [each for each in self.ids if each != puzzle]
        text = "".join([*others, puzzle][-MOST_PUZZLES:])
        marked = self._replace(first=self.first or at, last=max(self.last, at), text=text)
        if len(others) < self.tried:
            return marked
        expected = 1 / (1 + 10 ** ((difficulty - self.rating) / 400))
        step = SETTLED_STEP + (FIRST_STEP - SETTLED_STEP) * max(0, 1 - self.tried / SETTLES_AFTER)
        size = max(1, round(step * abs(is_right - expected)))
        return marked._rated(at, puzzle, size if is_right else -size)

    def joined(self, other: "Puzzling") -> "Puzzling":
        """The fuller copy's rating, moved by the puzzles that only the other has tried."""
        lesser, fuller = sorted((self, other), key=lambda each: (each.tried, each.last, each))
        known = dict.fromkeys(fuller.ids)
        joined = fuller._replace(
            first=min(self.first, other.first),
            last=max(self.last, other.last),
            text="".join(list(known | dict.fromkeys(lesser.ids))[-MOST_PUZZLES:]),
        )
        for at, puzzle, change, _ in lesser.attempts:
            if puzzle not in known:
                joined = joined._rated(at, puzzle, change)
        return joined

    def _rated(self, at: TimestampMs, puzzle: str, change: int) -> "Puzzling":
        rating = min(max(self.rating + change, LOWEST_RATING), HIGHEST_RATING)
        attempts = (*self.attempts, Attempt(at, puzzle, change, rating))[-ATTEMPTS_KEPT:]
        return self._replace(solved=min(self.solved + (change > 0), self.tried), attempts=attempts)
