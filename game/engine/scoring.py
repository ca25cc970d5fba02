"""What cards cost, what a moon does, and when a match ends."""

from collections.abc import Iterable, Sequence

from game.engine.cards import HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Cards
from game.engine.rules import Moon, Rules
from game.engine.seats import SEATS, Scores, Seat
from game.engine.trick import Trick

QUEEN_POINTS = 13
JACK_POINTS = -10
MOON_POINTS = 26

_PENALTIES = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: QUEEN_POINTS}
_WITH_JACK = _PENALTIES | {JACK_OF_DIAMONDS: JACK_POINTS}


def scoring_cards(rules: Rules) -> Cards:
    return frozenset(_WITH_JACK) if rules.jack_of_diamonds else PENALTY_CARDS


def points(some: Iterable[Card], rules: Rules) -> int:
    values = _WITH_JACK if rules.jack_of_diamonds else _PENALTIES
    return sum([values.get(card, 0) for card in some])


def cards_taken(tricks: Iterable[Trick]) -> tuple[Cards, ...]:
    piles: list[list[Card]] = [[], [], [], []]
    for trick in tricks:
        piles[trick.winner] += trick.cards
    return tuple(map(frozenset, piles))


def moon_shooter(taken: Sequence[Cards]) -> Seat | None:
    return next((seat for seat in SEATS if taken[seat] >= PENALTY_CARDS), None)


def deal_scores(taken: Sequence[Cards], totals: Scores, rules: Rules) -> Scores:
    """What a finished deal adds to each total."""
    shooter = moon_shooter(taken)
    if shooter is None:
        return tuple(points(pile, rules) for pile in taken)
    jack = tuple(points(pile - PENALTY_CARDS, rules) for pile in taken)
    others_add = tuple(jack[seat] + MOON_POINTS * (seat is not shooter) for seat in SEATS)
    shooter_sheds = tuple(jack[seat] - MOON_POINTS * (seat is shooter) for seat in SEATS)
    if rules.moon is Moon.SMART:
        would_lose = match_winner(add_scores(totals, others_add), rules) not in (None, shooter)
        return shooter_sheds if would_lose else others_add
    return others_add if rules.moon is Moon.ADD else shooter_sheds


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def match_winner(totals: Scores, rules: Rules) -> Seat | None:
    """The seat alone on the lowest total, once any total has reached the target."""
    lowest = min(totals)
    if max(totals) < rules.target or totals.count(lowest) > 1:
        return None
    return SEATS[totals.index(lowest)]
