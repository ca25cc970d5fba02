"""What cards cost, what a moon does, and when a match ends.

Partners share one score and one total, which stands at both their seats.
"""

from collections.abc import Iterable, Sequence

from game.engine.cards import Card, Cards
from game.engine.rules import Moon, Rules
from game.engine.seats import SEATS, Scores, Seat
from game.engine.trick import Trick
from game.engine.variants import Side


def scoring_cards(rules: Rules) -> Cards:
    return frozenset(rules.card_points) if rules.jack_of_diamonds else rules.variant.penalty_cards


def points(some: Iterable[Card], rules: Rules) -> int:
    values = rules.card_points
    return sum([values.get(card, 0) for card in some])


def cards_taken(tricks: Iterable[Trick]) -> tuple[Cards, ...]:
    piles: list[list[Card]] = [[], [], [], []]
    for trick in tricks:
        piles[trick.winner] += trick.cards
    return tuple(map(frozenset, piles))


def moon_shooter(taken: Sequence[Cards], rules: Rules) -> Seat | None:
    return next((seat for seat in SEATS if taken[seat] >= rules.variant.penalty_cards), None)


def deal_scores(taken: Sequence[Cards], totals: Scores, rules: Rules) -> Scores:
    """What a finished deal adds to each total."""
    variant, shooter = rules.variant, moon_shooter(taken, rules)
    if shooter is None:
        return variant.pooled(tuple(points(pile, rules) for pile in taken))
    jack = variant.pooled(tuple(points(pile - variant.penalty_cards, rules) for pile in taken))
    side = variant.side_of(shooter)
    others_add = tuple(jack[seat] + variant.moon_points * (seat not in side) for seat in SEATS)
    shooter_sheds = tuple(jack[seat] - variant.moon_points * (seat in side) for seat in SEATS)
    if rules.moon is Moon.SMART:
        would_lose = match_winners(add_scores(totals, others_add), rules) not in ((), side)
        return shooter_sheds if would_lose else others_add
    return others_add if rules.moon is Moon.ADD else shooter_sheds


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def match_winners(totals: Scores, rules: Rules) -> Side:
    """The side alone on the lowest total, once any total has reached the match's end."""
    if max(totals) < rules.match_end:
        return ()
    lowest = [side for side in rules.variant.sides if totals[side[0]] == min(totals)]
    return lowest[0] if len(lowest) == 1 else ()
