"""Try choices on deals that fit what a seat knows, with the network playing them out."""

import json
from dataclasses import replace
from hashlib import sha256

import numpy as np

from game.bots.admission import searching
from game.bots.learned.batch import Batch
from game.bots.learned.belief import card_odds
from game.bots.learned.boards import HEARTS, PENALTIES, QUEEN, Floats, board_of, cards_on, count
from game.bots.learned.network import shipped_weights
from game.bots.learned.opinion import rank_passes, rank_plays
from game.bots.learned.policy import network_player, play_out
from game.bots.learned.position import batch_of_view
from game.bots.learned.sampler import complete
from game.bots.learned.search import after_each
from game.bots.protocol import dump_request
from game.coach.choices import distinct_plays
from game.coach.measure import counted_scores
from game.coach.reasons import Outlook
from game.engine import NO_SCORES, Cards, SeatView

PASSES_CONSIDERED = 5


class Record:
    """How a choice fared on each deal that it was tried on."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self._outcomes: Floats = np.empty((0, 6), np.float32)  # columns as in Outlook

    def __len__(self) -> int:
        return len(self._outcomes)

    def add(self, outcomes: Floats) -> None:
        self._outcomes = np.concatenate([self._outcomes, outcomes])

    @property
    def points(self) -> Floats:
        return self._outcomes[:, 0]

    @property
    def outlook(self) -> Outlook:
        return Outlook(self.cards, *map(float, self._outcomes.mean(axis=0)))

    def gap(self, other: "Record") -> tuple[float, float]:
        """Mean points above the other choice on the deals that both met, and its standard error."""
        shared = min(len(self), len(other))
        gaps = self.points[:shared] - other.points[:shared]
        return float(gaps.mean()), float(gaps.std(ddof=1) / np.sqrt(shared))


class Trial:
    """The same view and seed always draw the same deals."""

    def __init__(self, view: SeatView, seed: int | str) -> None:
        # The coach judges the deal alone, so the network must not play to the match score.
        self.view = replace(view, totals=NO_SCORES)
        self._rng = generator_for(json.dumps([seed, dump_request(self.view)]))
        self._position = batch_of_view(self.view)
        # The passes and plays so far say something about who holds what.
        self._odds = None if view.is_passing else card_odds(shipped_weights(), self._position)

    def candidates(self) -> dict[Cards, float]:
        """Each distinct play or the network's best passes, with log-probabilities. Best first."""
        view, weights, position = self.view, shipped_weights(), self._position
        if view.is_passing:
            boards, logs = rank_passes(weights, position, view.seat)
            boards = boards[:PASSES_CONSIDERED]
        else:
            tops = board_of(run[-1] for run in distinct_plays(view))
            boards, logs = rank_plays(weights, position, np.array([tops]))
        return {cards_on(int(board)): float(log) for board, log in zip(boards, logs, strict=False)}

    def run(self, records: list[Record], deals: int) -> None:
        """Try every record's choice on the same fresh deals."""
        with searching():
            sampled = complete(self._position, self.view.seat, deals, self._rng, self._odds)
            moves = np.array([board_of(record.cards) for record in records])
            batch = after_each(shipped_weights(), sampled, self.view.seat, moves)
            # Best moves, not sampled ones: two choices then differ only by what they cause.
            play_out(batch, network_player(shipped_weights()))
        outcomes = _outcomes(batch, self.view).reshape(len(records), deals, -1)
        for record, own in zip(records, outcomes, strict=True):
            record.add(own)


def generator_for(text: str) -> np.random.Generator:
    return np.random.default_rng(int.from_bytes(sha256(text.encode()).digest()))


def _outcomes(batch: Batch, view: SeatView) -> Floats:
    shooters = (batch.taken & PENALTIES) == PENALTIES
    shoots, taken = shooters[:, view.seat], batch.taken[:, view.seat]
    columns = [
        counted_scores(batch.scores(), view.rules)[:, view.seat],
        ((taken & QUEEN) != 0) & ~shoots,
        shoots,
        shooters.any(axis=1) & ~shoots,
        count(taken & HEARTS) * ~shoots,
        (taken & batch.stakes.jack) != 0,
    ]
    return np.stack(columns, axis=1, dtype=np.float32)
