"""A move set against the coach's, with both played out on one imagined deal."""

from dataclasses import dataclass
from itertools import accumulate

from game.coach.comparison import Comparison, why_not
from game.coach.typical import typical_deal
from game.engine import Cards, Deal, Seat, SeatView, points

# The tricks shown end once the gap stays at this share of its final size or more.
ENOUGH = 0.7


@dataclass(frozen=True, slots=True)
class Demonstration:
    view: SeatView
    comparison: Comparison
    lines: tuple[Deal, ...] = ()  # after the best move and its rival; none if all are equal
    tricks: range = range(0)  # the indices of those that show the difference


def show(view: SeatView, cards: Cards) -> Demonstration:
    """From the view alone. Raises IllegalMoveError unless the seat may make the move."""
    return played_out(view, why_not(view, cards))


def played_out(view: SeatView, found: Comparison) -> Demonstration:
    if not found.rival:
        return Demonstration(view, found)
    lines, first = typical_deal(view, found.best, found.rival, found.reason), len(view.tricks)
    return Demonstration(
        view, found, lines, range(first, max(first, decisive_trick(*lines, view.seat)) + 1)
    )


def decisive_trick(one: Deal, other: Deal, seat: Seat) -> int:
    """The index of the trick by which the difference is plain. A moon is plain only at its end."""
    gaps = [b - a for a, b in zip(_running(one, seat), _running(other, seat), strict=True)]
    if gaps[-1] and not (one.shooter or other.shooter):
        narrow = [index for index, gap in enumerate(gaps) if gap / gaps[-1] < ENOUGH]
        return max(narrow, default=-1) + 1
    return max(
        index
        for deal in (one, other)
        for index, trick in enumerate(deal.tricks)
        if points(trick.cards, deal.rules)
    )


def _running(deal: Deal, seat: Seat) -> list[int]:
    side = deal.rules.variant.side_of(seat)
    return list(accumulate(points(t.cards, deal.rules) * (t.winner in side) for t in deal.tricks))
