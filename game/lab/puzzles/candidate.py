"""A puzzle before it is proved, and what players of each kind would answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from game.bots import bot_for
from game.coach.puzzles import SEAT, Puzzle
from game.engine import (
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Deal,
    SeatView,
    Variant,
    distinct_plays,
    legal_plays,
)


@dataclass(frozen=True)
class Candidate:
    deal: Deal
    given: Cards
    answer: Card  # one of its equals will do

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Candidate":
        return cls(puzzle.deal, puzzle.given, max(puzzle.answers))

    @cached_property
    def view(self) -> SeatView:
        return self.deal.view(SEAT)

    @cached_property
    def choices(self) -> list[Card]:
        """The cards that may be chosen, by rank and then by suit."""
        view = self.view
        cards = view.hand - self.given if view.is_passing else legal_plays(view)
        return sorted(cards, key=lambda card: (card.rank, card.suit))

    @cached_property
    def runs(self) -> list[tuple[Card, ...]]:
        """The choices, with equal cards together."""
        if not self.view.is_passing:
            return distinct_plays(self.view)
        runs: list[tuple[Card, ...]] = []
        for card in sorted(self.choices):
            is_next = bool(runs) and runs[-1][-1] + 1 == card and runs[-1][-1].suit is card.suit
            if is_next and QUEEN_OF_SPADES not in (runs[-1][-1], card):
                runs[-1] += (card,)
            else:
                runs.append((card,))
        return runs

    @cached_property
    def answers(self) -> Cards:
        return next(frozenset(run) for run in self.runs if self.answer in run)

    @property
    def moves(self) -> list[Cards]:
        """One for each run, the answer's first."""
        runs = sorted(self.runs, key=lambda run: self.answer not in run)
        return [self.given | {run[-1]} for run in runs]

    def choice_of(self, level: str) -> Card:
        """The level's card. For a pass it is the answer, if that is among the level's three."""
        bot, rng = bot_for(level), Random(0)
        if not self.view.is_passing:
            return bot.choose_play(self.view, rng)
        own = bot.choose_pass(self.view, rng) - self.given
        return max(own & self.answers or own)

    @cached_property
    def solving_habits(self) -> list[str]:
        return [name for name, habit in HABITS.items() if habit(self) in self.answers]


def _highest(candidate: Candidate) -> Card:
    return candidate.choices[-1]


def _lowest(candidate: Candidate) -> Card:
    return candidate.choices[0]


def _losers(candidate: Candidate) -> list[Card]:
    """The choices that cannot win the trick. Any card that is passed is one."""
    if candidate.view.is_passing:
        return candidate.choices
    trick = candidate.view.trick
    if trick.led is None:
        return []
    return [c for c in candidate.choices if c.suit is not trick.led or c < trick.best_card]


def _duck(candidate: Candidate) -> Card:
    return (_losers(candidate) or [_lowest(candidate)])[-1]


def _dump_the_queen(candidate: Candidate) -> Card:
    return QUEEN_OF_SPADES if QUEEN_OF_SPADES in _losers(candidate) else _duck(candidate)


def _dump_points(candidate: Candidate) -> Card:
    points = Variant.CLASSIC.penalty_cards.intersection(_losers(candidate))
    return max(points) if points else _duck(candidate)


def _queen_or_highest(candidate: Candidate) -> Card:
    return QUEEN_OF_SPADES if QUEEN_OF_SPADES in candidate.choices else _highest(candidate)


# Each names a card in every position, so that it could be followed through the whole set.
HABITS: dict[str, Callable[[Candidate], Card]] = {
    "highest card": _highest,
    "lowest card": _lowest,
    "duck": _duck,
    "dump the queen, or duck": _dump_the_queen,
    "dump the queen, or the highest card": _queen_or_highest,
    "dump any points, or duck": _dump_points,
    "play as the easy level": lambda candidate: candidate.choice_of("easy"),
}
