"""What counting the cards shows about the other hands."""

from itertools import permutations

from game.bots.deduction import possible_hands
from game.coach.reason import Statement
from game.coach.reasons.pair import USUAL, MovePair
from game.engine import SEATS, Seat, Suit


def lone_holder(pair: MovePair, suit: Suit) -> Seat | None:
    """The one seat that has not shown out of a suit, if that is an opponent with some to hold."""
    seats = [seat for seat in SEATS if seat is not pair.seat and suit not in pair.view.voids[seat]]
    return seats[0] if len(seats) == 1 and pair.out[suit] and seats[0] not in pair.side else None


def avoids_the_holder(pair: MovePair) -> Statement | None:
    """Of two leads, the rival can be ducked by the only seat that follows."""
    other, holder = pair.other, lone_holder(pair, pair.other.suit)
    if holder is None or pair.same_suit or not pair.is_lead or not pair.higher(pair.card):
        return None
    is_shared = lone_holder(pair, pair.card.suit) is not None and pair.lower(pair.card)
    is_ducked = pair.lower(other) and pair.higher(other) and pair.wins_now(pair.rival) >= USUAL
    if is_ducked and not is_shared and pair.points_may_fall(other.suit):
        return Statement("avoids_a_lone_holder", seats=(holder,), suit=other.suit)
    return None


def throws_the_holders_suit(pair: MovePair) -> Statement | None:
    card, holder = pair.card, lone_holder(pair, pair.card.suit)
    is_shared = lone_holder(pair, pair.other.suit) is not None
    if holder is None or is_shared or not pair.is_discard or not pair.would_win_later:
        return None
    return Statement("throws_a_lone_holders_suit", seats=(holder,), suit=card.suit)


def last_lead(pair: MovePair) -> Statement | None:
    """With two cards each, the one that this trick's winner must lead to the last."""
    view, trick = pair.view, pair.trick
    if len(pair.hand) != 2 or pair.is_lead or any(map(pair.beats_table, (pair.card, pair.other))):
        return None
    if pair.behind and pair.higher(trick.best_card):
        return None
    places = [seat for seat in SEATS if seat is not pair.seat] + pair.behind
    possible = possible_hands(view)
    left = {
        order[places.index(trick.winner)]
        for order in permutations(view.unseen)
        if all(card in possible[seat] for card, seat in zip(order, places, strict=True))
    }
    is_known = len(left) == 1 and not pair.mine[min(left).suit]
    return Statement("knows_the_last_lead", frozenset(left), (trick.winner,)) if is_known else None
