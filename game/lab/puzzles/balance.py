"""What a set has room for: so many of each theme, and no habit that solves many of them."""

from collections import Counter
from math import ceil

from game.coach.puzzles import Theme
from game.lab.puzzles.question import Question

# Shares of the set, in parts of 165. The small ones cost the most to find or to prove.
SHARES = {
    Theme.PASS: 11,
    Theme.QUEEN: 28,
    Theme.LEAD: 31,
    Theme.DISCARDS: 14,
    Theme.SHOOTING: 22,
    Theme.STOPPING: 14,
    Theme.ENDGAME: 31,
    Theme.MATCH: 14,
}
MOST_ALIKE = 0.35  # of a theme, since a player may choose to see only that one
# A pass that stands out is mostly a big spade, which every habit finds. So only the card is capped.
MOST_OF_ONE_PASS = 0.45
HEAD_START = 10  # puzzles. The caps hold as a theme grows, so an unfinished set is balanced too.


class Balance:
    def __init__(self, size: int) -> None:
        whole = sum(SHARES.values())
        self.quotas = {theme: ceil(size * share / whole) for theme, share in SHARES.items()}
        self._counts: Counter[Theme] = Counter()
        self._traits: Counter[tuple[Theme, str]] = Counter()

    def neediest(self) -> Theme | None:
        """None once the set is full."""
        theme = min(Theme, key=lambda each: self._counts[each] / self.quotas[each])
        return theme if self._counts[theme] < self.quotas[theme] else None

    def has_room(self, theme: Theme, question: Question) -> bool:
        count, quota = self._counts[theme], self.quotas[theme]
        share = MOST_OF_ONE_PASS if theme is Theme.PASS else MOST_ALIKE
        most = max(share * min(count + HEAD_START, quota), 1)
        alike = [self._traits[theme, trait] for trait in _traits(question)]
        return count < quota and max(alike) + 1 <= most

    def add(self, theme: Theme, question: Question) -> None:
        self._counts[theme] += 1
        self._traits.update((theme, trait) for trait in _traits(question))


def _traits(question: Question) -> list[str]:
    card = max(question.answers).code
    if question.view.is_passing:
        return [card]
    return [card, *question.solving_habits, *["two choices"] * (len(question.runs) == 2)]
