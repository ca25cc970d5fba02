"""What a deal is played for: its points, and what they do to the chance of winning the match."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from game.bots.learned.boards import (
    CLOCKWISE,
    HEARTS,
    JACK,
    PENALTIES,
    Boards,
    Flags,
    Floats,
    Ints,
    penalty_points,
)
from game.engine import MOON_POINTS, Moon, Rules, Scores
from game.engine.scoring import JACK_POINTS

# A rough model of a match. The highest total rises by about this much a deal...
PACE = 9.0
# ...and a deal's luck is worth about this many points of lead, as a softmax temperature.
LUCK = 7.0
# From half-way, this share of the aim is the match and the rest is the deal's points.
MATCH_SHARE = 0.75
# The slope of a four-way softmax at level totals: it turns a chance back into points.
LEVEL_SLOPE = 3 / 16

_ONE_SEAT = np.eye(4, dtype=np.int64)
_QUEEN_TO_ONE_SEAT = 3 + 14 * _ONE_SEAT  # a typical deal, for each seat that might lose it


@dataclass
class Stakes:
    """The house rules and totals of many deals, a row for each."""

    target: Ints
    totals: Ints  # by row and seat
    jack: Boards  # the jack of diamonds where it counts, else empty
    breakers: Boards  # the cards that break hearts
    barred: Boards  # the cards barred from the first trick
    moon_subtracts: Flags
    moon_is_smart: Flags
    outlook: Floats  # by row and seat: all of the above, as the network reads it

    @classmethod
    def of(cls, rules: Sequence[Rules], totals: Sequence[Scores] | Ints) -> Self:
        stakes = cls(
            target=np.array([each.target for each in rules]),
            totals=np.array(totals),
            jack=np.array([JACK * each.jack_of_diamonds for each in rules]),
            breakers=np.where([each.queen_breaks_hearts for each in rules], PENALTIES, HEARTS),
            barred=np.where([each.first_trick_points for each in rules], 0, PENALTIES),
            moon_subtracts=np.array([each.moon is Moon.SUBTRACT for each in rules]),
            moon_is_smart=np.array([each.moon is Moon.SMART for each in rules]),
            outlook=np.empty(0, np.float32),
        )
        stakes.outlook = stakes._outlook()
        return stakes

    def take(self, rows: Ints) -> Self:
        return type(self)(*[getattr(self, field.name)[rows] for field in fields(self)])

    def points(self, taken: Boards) -> Ints:
        """Each seat's points for the cards that it has taken, before any moon is scored."""
        points: Ints = penalty_points(taken) + JACK_POINTS * ((taken & self.jack[:, None]) != 0)
        return points

    def scores(self, taken: Boards) -> Ints:
        """What each finished deal adds to the totals."""
        shooter = (taken & PENALTIES) == PENALTIES
        points = self.points(taken)
        moon = self._moon_scores(shooter, points - MOON_POINTS * shooter)
        return np.where(shooter.any(axis=1, keepdims=True), moon, points)

    def utility(self, scores: NDArray[Any]) -> Floats:
        """What the scores are worth to each seat, in points. More is better.

        On level totals of zero this is the others' mean score less the seat's own. The stakes
        of a single deal may be given many rows of scores.
        """
        gain = self.chances(self.totals + scores) - self.chances(self.totals)
        in_points = gain * self._temperature(self.totals) / LEVEL_SLOPE
        share = self._match_share()
        utility: Floats = ((1 - share) * edge(scores) + share * in_points).astype(np.float32)
        return utility

    def chances(self, totals: Ints) -> NDArray[Any]:
        """Each seat's chance of winning the match from these totals."""
        odds = np.exp((totals.min(axis=1, keepdims=True) - totals) / self._temperature(totals))
        winner = self._winner(totals)
        return np.where(winner.any(axis=1, keepdims=True), winner, odds / odds.sum(axis=1)[:, None])

    def _moon_scores(self, shooter: Flags, jack: Ints) -> Ints:
        others_add = jack + MOON_POINTS * ~shooter
        winner = self._winner(self.totals + others_add)
        would_lose = (winner & ~shooter).any(axis=1)
        sheds = self.moon_subtracts | (self.moon_is_smart & would_lose)
        scores: Ints = others_add - MOON_POINTS * sheds[:, None]
        return scores

    def _winner(self, totals: Ints) -> Flags:
        lowest = totals == totals.min(axis=1, keepdims=True)
        is_over = (totals.max(axis=1) >= self.target) & (lowest.sum(axis=1) == 1)
        winner: Flags = lowest & is_over[:, None]
        return winner

    def _temperature(self, totals: Ints) -> NDArray[Any]:
        room = np.maximum(self.target - totals.max(axis=1), 0)
        temperature: NDArray[Any] = LUCK * np.sqrt(1 + room / PACE)[:, None]
        return temperature

    def _match_share(self) -> NDArray[Any]:
        progress = np.clip(2 * self.totals.max(axis=1) / self.target, 0, 1)
        share: NDArray[Any] = MATCH_SHARE * progress[:, None]
        return share

    def _outlook(self) -> Floats:
        share = self._match_share()
        room = np.maximum(self.target[:, None] - self.totals, 0)
        standing = [
            4 * share * (self.chances(self.totals) - 0.25),
            np.exp(-room / 8),
            np.clip(1.5 - room / MOON_POINTS, 0, 1),
        ]
        level = np.zeros_like(self.totals)
        moons = [self._moon_scores(np.array(seat, bool) | (level > 0), level) for seat in _ONE_SEAT]
        queens = [level + scores for scores in _QUEEN_TO_ONE_SEAT]
        # How far the match changes the worth of each seat's moon, and of its taking the queen.
        shifts = [
            np.stack([self.utility(each) - edge(each) for each in outcomes], axis=2) / 13
            for outcomes in (moons, queens)
        ]
        rules = np.column_stack(
            [self.jack != 0, self.breakers == PENALTIES, self.barred == 0, share]
        )
        parts = [
            *[each[:, CLOCKWISE] for each in standing],
            *[each[:, np.arange(4)[:, None], CLOCKWISE] for each in shifts],
            np.repeat(rules[:, None], 4, axis=1),
        ]
        return np.concatenate(parts, axis=2, dtype=np.float32)


def edge(scores: Ints) -> NDArray[Any]:
    """For each seat, the others' mean score less its own."""
    edges: NDArray[Any] = (scores.sum(axis=1, keepdims=True) - 4 * scores) / 3
    return edges


@lru_cache(maxsize=256)
def stakes_of(rules: Rules, totals: Scores) -> Stakes:
    """The stakes of one deal. Every decision of the deal asks for the same ones."""
    return Stakes.of([rules], [totals])
