"""Play a table of deals, and keep the learner's decisions to learn from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.learned.batch import Batch
from game.bots.learned.boards import CLOCKWISE, Boards, Floats, Ints
from game.bots.learned.critic import banked, encode_hidden
from game.bots.learned.features import Decisions, encode
from game.bots.learned.glance import glance
from game.bots.learned.network import Activations, Weights, forward
from game.bots.learned.policy import Policy, pick, play_out, seated
from game.lab.training.inference import Puzzles, puzzles_at

# The share of deals in which one or two seats go to a sparring partner.
SPARRING_SHARE = 0.25
# The decisions of one deal tell much the same story, so the quick network is shown those of one
# turn in so many, and the belief a part of those of another.
TURNS_A_SHOWING, ROWS_A_PUZZLE = 3, 3


class Experience(NamedTuple):
    """Decisions in the order made, with a row for each in every array."""

    hidden: Floats
    banked: Floats
    row: Ints
    seat: Ints
    moment: Ints  # counts the picks of the pass and then the plays
    chosen: Ints  # the slot


class Lesson(NamedTuple):
    decisions: Decisions
    active: Activations  # of the weights that played
    experience: Experience
    utility: Floats  # by deal and seat, in classic points


class SelfPlay:
    """The learner draws its moves, so that it goes on exploring."""

    def __init__(
        self, weights: Weights, partner: Policy, batch: Batch, rng: np.random.Generator
    ) -> None:
        self._weights, self._batch, self._rng = weights, batch, rng
        self._turns: list[tuple[Decisions, Activations, Experience]] = []
        self._shown: list[tuple[Decisions, Floats]] = []
        self._puzzles: list[Puzzles] = []
        self._phase = int(rng.integers(TURNS_A_SHOWING))
        play_out(batch, with_partner(self._learner, partner, len(batch), rng))

    def lesson(self) -> Lesson:
        decisions, active, experience = zip(*self._turns, strict=True)
        stakes = self._batch.stakes
        return Lesson(
            _joined(decisions),
            Activations(*_columns(active)),
            Experience(*_columns(experience)),
            stakes.utility(self._batch.scores()) / stakes.size,
        )

    def examples(self) -> tuple[Decisions, Floats]:
        """Decisions as the quick network sees them, and the large one's scores."""
        decisions, scores = zip(*self._shown, strict=True)
        return _joined(decisions), np.concatenate(scores)

    def puzzles(self) -> Puzzles:
        return Puzzles(*_columns(self._puzzles))

    def _learner(self, batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Ints:
        decisions, moment = encode(batch, rows, seats, options), len(self._turns)
        active = forward(self._weights, decisions)
        experience = Experience(
            hidden=encode_hidden(batch, rows, seats),
            banked=banked(batch, rows, seats),
            row=rows,
            seat=seats,
            moment=np.full_like(rows, moment),
            chosen=decisions.slots[pick(active.scores, decisions.owner, self._rng)],
        )
        self._turns.append((decisions, active, experience))
        if moment % TURNS_A_SHOWING == self._phase:
            self._shown.append((glance(batch, rows, seats, options), active.scores))
            if not batch.is_passing:
                kept = self._rng.permutation(len(rows))[::ROWS_A_PUZZLE]
                self._puzzles.append(puzzles_at(batch, rows[kept], seats[kept], active.trunk[kept]))
        return experience.chosen


def with_partner(learner: Policy, partner: Policy, deals: int, rng: np.random.Generator) -> Policy:
    """Seat the learner everywhere, but for one or two seats in some of the deals."""
    spars = rng.random((deals, 1)) < SPARRING_SHARE
    order = rng.permuted(np.tile(CLOCKWISE[0], (deals, 1)), axis=1)
    partner_seats = spars & (order < rng.integers(1, 3, (deals, 1)))
    return seated(learner, partner, partner_seats)


def _columns(parts: Sequence[Sequence[NDArray[Any]]]) -> list[NDArray[Any]]:
    return [np.concatenate(each) for each in zip(*parts, strict=True)]


def _joined(parts: Sequence[Decisions]) -> Decisions:
    table, cards, _, slots = _columns(parts)
    sizes = np.concatenate([np.bincount(each.owner) for each in parts])
    return Decisions(table, cards, np.arange(len(table)).repeat(sizes), slots)
