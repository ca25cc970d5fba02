"""Measure an answer against every other move, on fresh deals that fit what the solver knows."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.bots.learned.position import batch_of_view
from game.coach.samples import Array, mean_and_error
from game.coach.simulation import Simulation, generator_for
from game.lab.puzzles.candidate import Candidate
from game.lab.puzzles.playouts import (
    LEVELS,
    losses,
    sample_deals,
    try_moves,
    try_plays_among_mediums,
)

LEAST_MARGIN = 2.0  # points, or 4 in 100 of winning a match that this deal can end
ROUNDS = (58, 116, 290, 696)  # deals; together, ten times the judge's 116
DEALS = sum(ROUNDS)
MEDIUM_CHECK_DEALS = 160  # deals
# Standard errors beyond the least margin at which a move that is not the closest is tried no more.
FAR_BEHIND = 3.0
# What a new puzzle needs beyond the least margin, so that other seeds and another network agree.
SPARE_ERRORS, SPARE_POINTS = 2.0, 0.25


class Gap(NamedTuple):
    """By how much a move trails the answer."""

    points: float
    error: float
    deals: int

    @property
    def is_far_behind(self) -> bool:
        return self.points - FAR_BEHIND * self.error >= LEAST_MARGIN

    @property
    def spare(self) -> float:
        """The margin beyond what a new puzzle needs, if the gap held until the last deal."""
        final_error = self.error * float(np.sqrt(self.deals / DEALS))
        return self.points - SPARE_ERRORS * final_error - SPARE_POINTS - LEAST_MARGIN


def measure(candidate: Candidate, level: str, seed: str) -> Iterator[list[Gap]]:
    """After each round, the gaps of the moves that it tried. The closest is never dropped."""
    judge = Simulation(candidate.view, seed)  # for its view of the totals, and its measure
    position, rng = batch_of_view(judge.view), generator_for(f"{seed}/{level}")
    moves = candidate.moves
    behind: Array = np.zeros((len(moves) - 1, 0))
    for deals, so_far in zip(ROUNDS, accumulate(ROUNDS), strict=True):
        played = try_moves(sample_deals(position, deals, rng), moves, level)
        loss = losses(played, judge.for_the_match).reshape(len(moves), deals)
        behind = np.hstack([behind, loss[1:] - loss[0]])
        gaps = [Gap(*mean_and_error(each), so_far) for each in behind]
        yield gaps
        live = [
            place for place, gap in enumerate(gaps) if gap is min(gaps) or not gap.is_far_behind
        ]
        moves, behind = [moves[0], *[moves[place + 1] for place in live]], behind[live]


def margins(candidate: Candidate, seed: str) -> dict[str, float]:
    """By level, the answer's lead over the next best."""
    return {level: min(list(measure(candidate, level, seed))[-1]).points for level in LEVELS}


def relies_on_weak_play(candidate: Candidate, seed: str) -> bool:
    """Whether the answer may win only because the network plays on badly after another move.

    That is a danger where the network would play another card, so medium must then agree.
    """
    if candidate.view.is_passing or candidate.choice_of("hard") in candidate.answers:
        return False
    judge, moves = Simulation(candidate.view, seed), candidate.moves
    deals = sample_deals(batch_of_view(judge.view), MEDIUM_CHECK_DEALS, generator_for(seed))
    loss = losses(try_plays_among_mediums(deals, moves), judge.for_the_match)
    answer, *others = loss.reshape(len(moves), -1).mean(axis=1)
    return bool(min(others) - answer < LEAST_MARGIN)


class Proof:
    """Gives up as soon as the answer looks unlikely to lead by enough against either level."""

    def __init__(self, candidate: Candidate, seed: str) -> None:
        self._levels = [measure(candidate, level, seed) for level in LEVELS]
        self.margin = 0.0  # the smaller of the two, so far

    def survives(self, rounds: int) -> bool:
        """Whether it still holds after so many more rounds."""
        for _ in range(rounds):
            closest = []
            for level in self._levels:
                gaps = next(level)
                if min(gap.spare for gap in gaps) < 0:
                    return False
                closest.append(min(gaps).points)
            self.margin = min(closest)
        return True
