"""Play a round of deals, and keep the learner's decisions to learn from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import CLOCKWISE, Boards, Floats, Ints
from game.bots.learned.critic import banked, encode_hidden
from game.bots.learned.features import Decisions, encode
from game.bots.learned.network import Weights, forward, log_probabilities
from game.bots.learned.policy import Policy, pick, play_out

# The share of deals in which one or two seats go to a sparring partner.
SPARRING_SHARE = 0.25


class Experience(NamedTuple):
    """Decisions in the order made. The first fields have a row for each."""

    table: Floats
    hidden: Floats
    banked: Floats
    row: Ints
    seat: Ints
    moment: Ints  # counts the picks of the pass and then the plays
    chosen: Ints  # the slot
    log_probability: Floats
    options: Ints  # how many
    cards: Floats  # a row for each option
    slots: Ints

    def decisions(self) -> Decisions:
        owner = np.repeat(np.arange(len(self.table)), self.options)
        return Decisions(self.table, self.cards, owner, self.slots)


class SelfPlay:
    """One round. The learner draws its moves, so that it goes on exploring."""

    def __init__(
        self, weights: Weights, partner: Policy, batch: Batch, rng: np.random.Generator
    ) -> None:
        self._weights, self._batch, self._rng = weights, batch, rng
        self._records: list[Experience] = []
        play_out(batch, with_partner(self._learner, partner, len(batch), rng))
        self.utility = batch.stakes.utility(batch.scores())

    def lessons(self, deals_each: int) -> Iterator[Experience]:
        """The round in parts, each made of whole deals."""
        for first in range(0, len(self._batch), deals_each):
            parts = [_part(each, first, first + deals_each) for each in self._records]
            yield Experience(*map(np.concatenate, zip(*parts, strict=True)))

    def _learner(self, batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Ints:
        decisions = encode(batch, rows, seats, options)
        scores = forward(self._weights, decisions).scores
        picked = pick(scores, decisions.owner, self._rng)
        record = Experience(
            table=decisions.table,
            hidden=encode_hidden(batch, rows, seats),
            banked=banked(batch, rows, seats),
            row=rows,
            seat=seats,
            moment=np.full_like(rows, len(self._records)),
            chosen=decisions.slots[picked],
            log_probability=log_probabilities(scores, decisions.owner)[picked],
            options=np.bincount(decisions.owner),
            cards=decisions.cards,
            slots=decisions.slots,
        )
        self._records.append(record)
        return record.chosen


def with_partner(learner: Policy, partner: Policy, deals: int, rng: np.random.Generator) -> Policy:
    """Seat the learner everywhere, but for one or two seats in some of the deals."""
    spars = rng.random((deals, 1)) < SPARRING_SHARE
    order = rng.permuted(np.tile(CLOCKWISE[0], (deals, 1)), axis=1)
    partner_seats = spars & (order < rng.integers(1, 3, (deals, 1)))

    def table(batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Ints:
        slots = np.empty_like(rows)
        is_partner = partner_seats[rows, seats]
        for player, own in ((learner, ~is_partner), (partner, is_partner)):
            if own.any():
                slots[own] = player(batch, rows[own], seats[own], options[own])
        return slots

    return table


def _part(record: Experience, first_row: int, end_row: int) -> Experience:
    start, end = np.searchsorted(record.row, [first_row, end_row])
    skipped, kept = record.options[:start].sum(), record.options[start:end].sum()
    options = slice(skipped, skipped + kept)
    by_decision = [each[start:end] for each in record[:-2]]
    return Experience._make([*by_decision, record.cards[options], record.slots[options]])
