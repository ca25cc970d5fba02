"""Which puzzles the player has tried, and the rating that their first tries add up to."""

from msgspec import Struct

from game.table.stats.records import Attempt, PuzzleBalance, PuzzleTry
from game.table.timestamps import TimestampMs

FIRST_RATING = 1000
LOWEST_RATING, HIGHEST_RATING = 100, 4000
ATTEMPTS_KEPT = 30  # as many as a phone's chart can show
# Elo's K: the most that one puzzle moves the rating. It falls as the rating settles.
FIRST_STEP, SETTLED_STEP, SETTLES_AFTER = 96, 32, 16


class PuzzleProgress(Struct):
    ids: dict[str, None] = {}  # of those tried, the longest ago first
    solved: int = 0  # at the first try
    attempts: list[Attempt] = []  # the latest, oldest first
    origin: TimestampMs = 0  # of the last balance
    last: TimestampMs = 0

    @property
    def rating(self) -> int:
        return self.attempts[-1].rating if self.attempts else FIRST_RATING

    @property
    def tried(self) -> int:
        return len(self.ids)

    def change_for(self, tried: PuzzleTry) -> int:
        if tried.puzzle in self.ids:
            return 0
        expected = 1 / (1 + 10 ** ((tried.difficulty - self.rating) / 400))
        step = SETTLED_STEP + (FIRST_STEP - SETTLED_STEP) * max(0, 1 - self.tried / SETTLES_AFTER)
        size = max(1, round(step * abs(tried.is_right - expected)))
        return size if tried.is_right else -size

    def add(self, tried: PuzzleTry) -> None:
        if change := self.change_for(tried):
            self._rate(tried.at, tried.puzzle, change)
        self.ids.pop(tried.puzzle, None)
        self.ids[tried.puzzle], self.last = None, tried.at

    def add_balance(self, balance: PuzzleBalance) -> None:
        """The rating is that of whichever has tried more. Copies of one origin share their past."""
        is_fuller, solved = len(balance.tried) >= self.tried, self.solved
        self.ids |= dict.fromkeys(balance.tried)
        if is_fuller:
            self.attempts = list(balance.attempts[-ATTEMPTS_KEPT:])
        is_copy = balance.origin == self.origin
        solved = max(solved, balance.solved) if is_copy else solved + balance.solved
        self.solved, self.origin, self.last = min(solved, self.tried), balance.origin, balance.at

    def _rate(self, at: TimestampMs, puzzle: str, change: int) -> None:
        rating = min(max(self.rating + change, LOWEST_RATING), HIGHEST_RATING)
        self.attempts = [*self.attempts, Attempt(at, puzzle, change, rating)][-ATTEMPTS_KEPT:]
        self.solved += change > 0
