"""Which puzzles the player has tried, and the rating that their first tries add up to."""

from itertools import zip_longest
from typing import NamedTuple

from game.table.stats.moments import Moment

FIRST_RATING = 1000
LOWEST_RATING, HIGHEST_RATING = 100, 4000
ATTEMPTS_KEPT = 30  # as many as a phone's chart can show
MOST_PUZZLES = 5000
MOST_TRIES = 9
# Elo's K: the most that one puzzle moves the rating. It falls as the rating settles.
FIRST_STEP, SETTLED_STEP, SETTLES_AFTER = 96, 32, 16


class Attempt(NamedTuple):
    """A puzzle's first try, which alone is rated."""

    at: Moment
    number: int
    change: int  # above nothing if it was solved, and otherwise below
    rating: int  # afterwards


class Puzzling(NamedTuple):
    first: Moment = 0
    last: Moment = 0
    tries: str = ""  # a digit for each puzzle, by its number
    solved: int = 0  # at the first try
    attempts: tuple[Attempt, ...] = ()  # the latest, oldest first

    @property
    def rating(self) -> int:
        return self.attempts[-1].rating if self.attempts else FIRST_RATING

    @property
    def tried(self) -> int:
        return len(self.tries) - self.tries.count("0")

    def tries_of(self, number: int) -> int:
        return int(self.tries[number : number + 1] or 0)

    def after(self, number: int, difficulty: int, is_right: bool, at: Moment) -> "Puzzling":
        before, tries = self.tries_of(number), self.tries.ljust(number, "0")
        tries = f"{tries[:number]}{min(before + 1, MOST_TRIES)}{tries[number + 1 :]}"
        marked = self._replace(first=self.first or at, last=max(self.last, at), tries=tries)
        if before:
            return marked
        expected = 1 / (1 + 10 ** ((difficulty - self.rating) / 400))
        step = SETTLED_STEP + (FIRST_STEP - SETTLED_STEP) * max(0, 1 - self.tried / SETTLES_AFTER)
        size = max(1, round(step * abs(is_right - expected)))
        return marked._rated(at, number, size if is_right else -size)

    def joined(self, other: "Puzzling") -> "Puzzling":
        """The fuller copy's rating, moved by whatever the other has tried since."""
        lesser, fuller = sorted((self, other), key=lambda each: (each.tried, each))
        joined = fuller._replace(
            first=min(self.first, other.first),
            last=max(self.last, other.last),
            tries="".join(map(max, zip_longest(self.tries, other.tries, fillvalue="0"))),
        )
        for at, number, change, _ in lesser.attempts:
            if not fuller.tries_of(number):
                joined = joined._rated(at, number, change)
        return joined

    def _rated(self, at: Moment, number: int, change: int) -> "Puzzling":
        rating = min(max(self.rating + change, LOWEST_RATING), HIGHEST_RATING)
        attempts = (*self.attempts, Attempt(at, number, change, rating))[-ATTEMPTS_KEPT:]
        return self._replace(solved=min(self.solved + (change > 0), self.tried), attempts=attempts)
