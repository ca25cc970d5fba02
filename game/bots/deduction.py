"""What the rules prove about the other hands, and whether a view could be real."""

from itertools import combinations
from typing import NamedTuple

from game.engine import (
    DECK,
    NO_CARDS,
    SEATS,
    Card,
    Cards,
    NotationError,
    Objection,
    Rules,
    SeatView,
    Trick,
    restriction,
)

_WHOLE_DECK = frozenset(DECK)


class _Moment(NamedTuple):
    rules: Rules
    tricks: tuple[Trick, ...]
    trick: Trick
    hearts_broken: bool


def possible_hands(view: SeatView) -> tuple[Cards, ...]:
    """For each seat, the cards that it may hold now.

    Raises NotationError if no deal could have led to the view.
    """
    own = (view.dealt - view.passed) | view.received
    possible = [_WHOLE_DECK - own - view.passed] * 4
    possible[view.passing.recipient(view.seat)] |= view.passed
    possible[view.seat] = own
    broken = False
    for number, trick in enumerate((*view.tricks, view.trick)):
        for position, play in enumerate(trick.plays):
            seat, card = play
            if card not in possible[seat]:
                raise NotationError(f"{play} is impossible: {seat.name.title()} cannot hold {card}")
            so_far = Trick(trick.leader, trick.cards[:position])
            moment = _Moment(view.rules, view.tricks[:number], so_far, broken)
            remaining, objection = _after_playing(moment, possible[seat], card)
            if objection and (seat is view.seat or card not in remaining):
                raise NotationError(f"{play} is illegal: {objection.value}")
            possible[seat] = remaining - {card}
            broken = broken or card in view.rules.heart_breakers
    hands = tuple(each - view.played for each in possible)
    _check_cards_fit(view, hands)
    return hands


def _after_playing(moment: _Moment, possible: Cards, card: Card) -> tuple[Cards, Objection | None]:
    """The largest hand from which the card is legal, and the rule that ruled out the rest."""
    broken_rule = None
    while possible:
        allowed, objection = restriction(moment, possible)
        if card in allowed:
            break
        broken_rule = broken_rule or objection
        possible = possible - allowed if allowed else NO_CARDS
    return possible, broken_rule


def _check_cards_fit(view: SeatView, possible: tuple[Cards, ...]) -> None:
    """By Hall's theorem the cards can be dealt if every group of seats has enough to draw on."""
    others = [seat for seat in SEATS if seat is not view.seat]
    for size in (1, 2, 3):
        for group in combinations(others, size):
            available = NO_CARDS.union(*[possible[seat] for seat in group])
            if len(available) < sum(map(view.cards_left, group)):
                raise NotationError("the unseen cards do not fit the hands that the plays reveal")
