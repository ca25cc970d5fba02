"""What a deal is played for: its points, and what they do to the chance of winning the match."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from game.bots.learned import variants
from game.bots.learned.boards import (
    ABOVE,
    CLOCKWISE,
    HEARTS,
    JACK,
    QUEEN,
    Boards,
    Flags,
    Floats,
    Ints,
    board_of,
)
from game.engine import Moon, Rules, Scores

# A rough model of a classic match. The highest total rises by about this much a deal...
PACE = 9.0
# ...and a deal's luck is worth about this many points of lead, as a softmax temperature.
LUCK = 7.0
# From half-way, this share of the utility is the match and the rest is the deal's points.
MATCH_SHARE = 0.75
# The slope of a four-way softmax at level totals: it turns a chance back into points.
LEVEL_SLOPE = 3 / 16
# A side's total rises and swings about this many times as much as a lone seat's.
SIDE_SWING = 1.6

_ONE_SEAT = np.eye(4, dtype=np.int64)
_ACROSS = CLOCKWISE[2]
_QUEEN_TO_ONE_SEAT = 3 + 14 * _ONE_SEAT  # a typical classic deal, for each seat that might lose it
# By variant: the factor on PACE and LUCK.
SWING = variants.SIZE * np.where(variants.HAS_PARTNERS, SIDE_SWING, 1)
# By variant: whether it has sides, whether its high spades cost, and whether its hearts differ.
_TRAITS = np.column_stack(
    [
        variants.HAS_PARTNERS,
        variants.PENALTIES & ABOVE[QUEEN.bit_length() - 1] != 0,
        variants.UNIQUE & HEARTS != 0,
    ]
)


@dataclass
class Stakes:
    """The variants, house rules and totals of many deals, a row for each.

    Partners share their scores and totals, which stand at both their seats.
    """

    variant: Ints  # an index into VARIANTS
    target: Ints  # the total that ends the match
    totals: Ints  # by row and seat
    penalties: Boards
    jack: Boards  # the jack of diamonds where it counts, else empty
    unique: Boards  # the cards that score differently from all others of their suit
    breakers: Boards  # the cards that break hearts
    barred: Boards  # the cards barred from the first trick
    moon_subtracts: Flags
    moon_is_smart: Flags
    features: Floats  # by row and seat: all of the above, as the network reads it

    @classmethod
    def of(cls, rules: Sequence[Rules], totals: Sequence[Scores] | Ints) -> Self:
        variant = np.array([variants.NUMBER_OF[each.variant] for each in rules])
        jack = np.array([JACK * each.jack_of_diamonds for each in rules])
        breakers, barred = np.array([breakers_and_barred(each) for each in rules]).T
        stakes = cls(
            variant=variant,
            target=np.array([each.match_end for each in rules]),
            totals=np.array(totals),
            penalties=variants.PENALTIES[variant],
            jack=jack,
            unique=variants.UNIQUE[variant] | jack,
            breakers=breakers,
            barred=barred,
            moon_subtracts=np.array([each.moon is Moon.SUBTRACT for each in rules]),
            moon_is_smart=np.array([each.moon is Moon.SMART for each in rules]),
            features=np.empty((len(rules), 0), np.float32),
        )
        stakes.features = stakes._features()
        return stakes

    def take(self, rows: Ints) -> Self:
        return type(self)(*[getattr(self, field.name)[rows] for field in fields(self)])

    @property
    def size(self) -> Floats:
        """A column: how many of each deal's points weigh as much as a classic one."""
        size: Floats = variants.SIZE[self.variant, None]
        return size

    def pooled(self, own: NDArray[Any]) -> NDArray[Any]:
        """For each seat, the sum over its side."""
        sums: NDArray[Any] = own + own[:, _ACROSS] * variants.HAS_PARTNERS[self.variant, None]
        return sums

    def points(self, taken: Boards) -> Ints:
        """Each side's points for the cards that it has taken, before any moon is scored."""
        return self.pooled(self.own_points(taken))

    def own_points(self, taken: Boards) -> Ints:
        variant = self.variant[:, None]
        jack = variants.JACK_POINTS[variant] * ((taken & self.jack[:, None]) != 0)
        points: Ints = variants.worth(taken, variant) + jack
        return points

    def shoots(self, taken: Boards) -> Flags:
        """Whether each seat has taken every penalty card by itself."""
        shooter: Flags = (self.penalties[:, None] & ~taken) == 0
        return shooter

    def scores(self, taken: Boards) -> Ints:
        """What each finished deal adds to the totals."""
        shooters, points = self.pooled(self.shoots(taken)), self.points(taken)
        moon = self._moon_scores(
            shooters, points - variants.MOON_POINTS[self.variant, None] * shooters
        )
        return np.where(shooters.any(axis=1, keepdims=True), moon, points)

    def utility(self, scores: NDArray[Any]) -> Floats:
        """What the scores are worth to each seat, in points. More is better.

        On level totals of zero this is the others' mean score less the seat's own. The stakes
        of a single deal may be given many rows of scores.
        """
        shares, for_points, for_match = self._before
        gain = self._shares(self.totals + scores) - shares
        utility: Floats = (for_points * edge(scores) + for_match * gain).astype(np.float32)
        return utility

    @cached_property
    def _before(self) -> tuple[NDArray[Any], ...]:
        """The shares before the deal, what a point is worth, and what a whole share is."""
        share, in_points = self._match_share(), self._temperature(self.totals) / LEVEL_SLOPE
        return self._shares(self.totals), 1 - share, share * in_points

    def chances(self, totals: Ints) -> NDArray[Any]:
        """The chance that each seat's side wins the match from these totals."""
        return self.pooled(self._shares(totals))

    def _shares(self, totals: Ints) -> NDArray[Any]:
        """The chances, with a side's divided between its seats."""
        odds = np.exp((totals.min(axis=1, keepdims=True) - totals) / self._temperature(totals))
        if totals.max() >= self.target.min():
            winners = self.winners(totals)
            odds = np.where(winners.any(axis=1, keepdims=True), winners, odds)
        shares: NDArray[Any] = odds / odds.sum(axis=1, keepdims=True)
        return shares

    def _moon_scores(self, shooters: Flags, jack: Ints) -> Ints:
        moon = variants.MOON_POINTS[self.variant, None]
        others_add = jack + moon * ~shooters
        would_lose = (self.winners(self.totals + others_add) & ~shooters).any(axis=1)
        sheds = self.moon_subtracts | (self.moon_is_smart & would_lose)
        scores: Ints = others_add - moon * sheds[:, None]
        return scores

    def winners(self, totals: Ints) -> Flags:
        """Whether each seat's side has won the match on these totals."""
        lowest = totals == totals.min(axis=1, keepdims=True)
        is_one_side = lowest.sum(axis=1) == 1 + variants.HAS_PARTNERS[self.variant]
        winners: Flags = lowest & (is_one_side & (totals.max(axis=1) >= self.target))[:, None]
        return winners

    def _temperature(self, totals: Ints) -> NDArray[Any]:
        room, swing = np.maximum(self.target - totals.max(axis=1), 0), SWING[self.variant]
        temperature: NDArray[Any] = (swing * LUCK * np.sqrt(1 + room / swing / PACE))[:, None]
        return temperature

    def _match_share(self) -> NDArray[Any]:
        progress = np.clip(2 * self.totals.max(axis=1) / self.target, 0, 1)
        share: NDArray[Any] = MATCH_SHARE * progress[:, None]
        return share

    def _features(self) -> Floats:
        share, size = self._match_share(), self.size
        room = np.maximum(self.target[:, None] - self.totals, 0)
        standing = [
            4 * share * (self._shares(self.totals) - 0.25),
            np.exp(-room / size / 8),
            np.clip(1.5 - room / variants.MOON_POINTS[self.variant, None], 0, 1),
        ]
        # For each deal in turn, each seat's moon and each seat's taking the queen.
        four = self.take(np.arange(len(room)).repeat(4))
        level = np.zeros_like(four.totals)
        seats, queens = (np.tile(each, (len(room), 1)) for each in (_ONE_SEAT, _QUEEN_TO_ONE_SEAT))
        outcomes = four._moon_scores(four.pooled(seats > 0), level), four.pooled(queens * four.size)
        # How far the match changes their worth, by deal, seat and the seat to which they happen.
        shifts = [
            ((four.utility(each) - edge(each)) / four.size / 13).reshape(-1, 4, 4).swapaxes(1, 2)
            for each in outcomes
        ]
        rules = [self.jack != 0, self.breakers != HEARTS, self.barred == 0, share]
        parts = [
            *[each[:, CLOCKWISE] for each in standing],
            *[each[:, np.arange(4)[:, None], CLOCKWISE] for each in shifts],
            np.repeat(np.column_stack([*rules, _TRAITS[self.variant]])[:, None], 4, axis=1),
        ]
        return np.concatenate(parts, axis=2, dtype=np.float32)


def edge(scores: Ints) -> NDArray[Any]:
    """For each seat, the others' mean score less its own."""
    edges: NDArray[Any] = (scores.sum(axis=1, keepdims=True) - 4 * scores) / 3
    return edges


@cache
def breakers_and_barred(rules: Rules) -> tuple[int, int]:
    barred = () if rules.first_trick_points else rules.variant.penalty_cards
    return board_of(rules.heart_breakers), board_of(barred)


@lru_cache(maxsize=1024)
def stakes_of(rules: Rules, totals: Scores) -> Stakes:
    """The stakes of one deal. Every decision of the deal asks for the same ones."""
    return Stakes.of([rules], [totals])
