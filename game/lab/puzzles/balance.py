"""What a set has room for: so many of each theme, and no habit that solves many of them."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from game.coach.puzzles import Theme
from game.lab.puzzles.question import Question


class Share(NamedTuple):
    parts: int  # of the whole set. The small themes cost the most to find or to prove.
    most_alike: float  # of the theme, that one habit may solve or one card may answer


# Each theme is capped, since a player may choose to see only that one. Those in which an unusual
# answer is easy to find make up for the rest.
SHARES = {
    Theme.PASS: Share(21, 0.45),
    Theme.QUEEN: Share(28, 0.45),
    Theme.LEAD: Share(80, 0.3),
    Theme.DISCARDS: Share(24, 0.45),
    Theme.SHOOTING: Share(52, 0.35),
    Theme.STOPPING: Share(24, 0.45),
    Theme.ENDGAME: Share(62, 0.35),
    Theme.MATCH: Share(24, 0.45),
}
HEAD_START = 20  # puzzles. The caps hold as a theme grows, so an unfinished set is balanced too.


class Balance:
    def __init__(self, size: int) -> None:
        whole = sum(share.parts for share in SHARES.values())
        self.quotas = {theme: ceil(size * share.parts / whole) for theme, share in SHARES.items()}
        self._counts: Counter[Theme] = Counter()
        self._traits: Counter[tuple[Theme, str]] = Counter()

    def neediest(self) -> Theme | None:
        """None once the set is full."""
        short = [theme for theme, quota in self.quotas.items() if self._counts[theme] < quota]
        return min(short, key=lambda each: self._counts[each] / self.quotas[each], default=None)

    def has_room(self, theme: Theme, question: Question) -> bool:
        count, quota = self._counts[theme], self.quotas[theme]
        most = max(SHARES[theme].most_alike * min(count + HEAD_START, quota), 1)
        alike = [self._traits[theme, trait] for trait in _traits(question)]
        return count < quota and max(alike) + 1 <= most

    def add(self, theme: Theme, question: Question) -> None:
        self._counts[theme] += 1
        self._traits.update((theme, trait) for trait in _traits(question))


def _traits(question: Question) -> list[str]:
    card = max(question.answers).code
    if question.view.is_passing:  # one that stands out is mostly a big spade, as any habit finds
        return [card]
    return [card, *question.solving_habits, *["two choices"] * (len(question.runs) == 2)]
