"""Setting a puzzle and marking its answer, whether it is shipped or is the player's own mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.coach.choices import equals_of
from game.coach.comparison import Comparison, why_not
from game.coach.demonstration import Demonstration, played_out, show
from game.coach.puzzles.puzzle import SEAT, Puzzle
from game.coach.puzzles.stored import PuzzleSummary
from game.coach.puzzles.themes import Theme
from game.coach.reason import Reason
from game.coach.reasons import explain
from game.coach.samples import CERTAINTY, Samples
from game.coach.simulation import Simulation
from game.engine import (
    NO_CARDS,
    Cards,
    Deal,
    IllegalMoveError,
    Seat,
    SeatView,
    objection,
    pass_objection,
)

NEAREST = 8  # the next puzzle is one of so many, or everyone would meet them in one order
SEED, REASON_DEALS = "puzzle", 232


class MarkedAnswer(NamedTuple):
    chosen: Cards
    is_right: bool
    best: Cards  # a pass, or equal cards of which any one will do
    reason: Reason


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    deal: Deal  # at the decision, hidden cards included
    seat: Seat
    theme: Theme
    shipped: Puzzle | None = None  # without it, the coach must think about the answer
    source: str = ""  # the link to the hand in which the player went wrong

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle) -> "Question":
        return cls(puzzle.id, puzzle.deal, SEAT, puzzle.theme, puzzle)

    @property
    def view(self) -> SeatView:
        return self.deal.view(self.seat)

    @property
    def given(self) -> Cards:
        return self.shipped.given if self.shipped else NO_CARDS

    def check(self, move: Cards) -> None:
        view = self.view
        is_pass = view.is_passing or len(move) != 1
        if refusal := pass_objection(view, move) if is_pass else objection(view, min(move)):
            raise IllegalMoveError(refusal)

    def mark(self, move: Cards) -> MarkedAnswer:
        """Of the player's own mistakes, any move that a review would let pass is right."""
        self.check(move)
        if puzzle := self.shipped:
            return MarkedAnswer(move, puzzle.is_right(move), puzzle.answers, puzzle.reason)
        found = why_not(self.view, move)
        best = found.best | equals_of(self.view, found.best)
        return MarkedAnswer(move, not found.verdict.is_error, best, found.reason)

    def show(self, move: Cards) -> Demonstration:
        """A shipped answer rests on far more deals than a hint, so no search may overrule it."""
        self.check(move)
        view, puzzle = self.view, self.shipped
        if puzzle is None:
            return show(view, move)
        reason, for_the_match = puzzle.reason, puzzle.for_the_match
        if puzzle.is_right(move):
            found = Comparison(reason.best, reason.best, reason.rival, 0, 0, reason, for_the_match)
            return played_out(view, found)
        best, own = try_both(view, reason.best, move)
        gap, error = own.gap(best)
        cost, noise = (max(gap, puzzle.margin), 0) if self.given < move else (gap, error)
        if move != reason.rival:
            reason = explain(view, best, own)
        figures = max(0.0, round(cost, 1)), CERTAINTY * noise
        return played_out(view, Comparison(move, best.cards, move, *figures, reason, for_the_match))


def try_both(view: SeatView, answer: Cards, other: Cards) -> tuple[Samples, Samples]:
    """Always on the same deals, so that every reason gives the answer the stored one's figures."""
    results = Samples(answer), Samples(other)
    Simulation(view, SEED).run(list(results), REASON_DEALS)
    return results


def next_listing(
    offered: Sequence[PuzzleSummary], tried: Sequence[str], rating: int, seed: int
) -> PuzzleSummary:
    """Near the rating, and on a new theme. Once all are tried, the one tried longest ago."""
    order = {puzzle: place for place, puzzle in enumerate(tried)}
    fresh = [each for each in offered if each.id not in order]
    if not fresh:
        return min(offered, key=lambda each: order[each.id])
    last = next((each.theme for each in offered if each.id in tried[-1:]), None)
    fresh = [each for each in fresh if each.theme is not last] or fresh
    fresh.sort(key=lambda each: (abs(each.rating - rating), each.id))
    return Random(seed).choice(fresh[:NEAREST])
