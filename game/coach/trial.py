"""Keep a record of how choices fare on deals that fit what a seat knows."""

import json
from dataclasses import replace
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from game.bots.lookahead import Lookahead, Outcomes
from game.bots.protocol import dump_request
from game.coach.choices import distinct_plays
from game.coach.measure import counted_scores
from game.coach.reasons import Outlook
from game.engine import HEARTS, JACK_OF_DIAMONDS, NO_SCORES, QUEEN_OF_SPADES, Cards, SeatView

Floats = NDArray[np.float32]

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
        self._lookahead = Lookahead(self.view)

    def candidates(self) -> dict[Cards, float]:
        """Each distinct play or the network's best passes, with log-probabilities. Best first."""
        if self.view.is_passing:
            return dict(list(self._lookahead.moves().items())[:PASSES_CONSIDERED])
        return self._lookahead.moves(among=[run[-1] for run in distinct_plays(self.view)])

    def run(self, records: list[Record], deals: int) -> None:
        """Try every record's choice on the same fresh deals."""
        outcomes = self._lookahead.run([each.cards for each in records], deals, self._rng)
        for record, own in zip(records, _columns(outcomes, self.view), strict=True):
            record.add(own)


def generator_for(text: str) -> np.random.Generator:
    return np.random.default_rng(int.from_bytes(sha256(text.encode()).digest()))


def _columns(outcomes: Outcomes, view: SeatView) -> Floats:
    """By choice and deal, the fields of an Outlook."""
    shoots = outcomes.shoots
    by_seat = [
        counted_scores(outcomes.scores, view.rules),
        outcomes.taken([QUEEN_OF_SPADES]) * ~shoots,
        shoots,
        shoots.any(axis=-1, keepdims=True) & ~shoots,
        outcomes.taken(HEARTS) * ~shoots,
        outcomes.taken([JACK_OF_DIAMONDS]) * view.rules.jack_of_diamonds,
    ]
    return np.stack([each[..., view.seat] for each in by_seat], axis=-1, dtype=np.float32)
