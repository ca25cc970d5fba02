"""What counting the cards shows about the other hands."""

from itertools import permutations

from game.bots.deduction import possible_hands
from game.coach.reason import Statement
from game.coach.reasons.duel import USUAL, Duel
from game.engine import SEATS, Seat, Suit


def lone_holder(duel: Duel, suit: Suit) -> Seat | None:
    """The one seat that has not shown out of a suit, if that is an opponent with some to hold."""
    seats = [seat for seat in SEATS if seat is not duel.seat and suit not in duel.view.voids[seat]]
    return seats[0] if len(seats) == 1 and duel.out[suit] and seats[0] not in duel.side else None


def avoids_the_holder(duel: Duel) -> Statement | None:
    """Of two leads, the rival can be ducked by the only seat that follows."""
    other, holder = duel.other, lone_holder(duel, duel.other.suit)
    if holder is None or duel.same_suit or not duel.is_lead or not duel.higher(duel.card):
        return None
    is_shared = lone_holder(duel, duel.card.suit) is not None and duel.lower(duel.card)
    is_ducked = duel.lower(other) and duel.higher(other) and duel.wins_now(duel.rival) >= USUAL
    if is_ducked and not is_shared and duel.points_may_fall(other.suit):
        return Statement("avoids_a_lone_holder", seats=(holder,), suit=other.suit)
    return None


def throws_the_holders_suit(duel: Duel) -> Statement | None:
    card, holder = duel.card, lone_holder(duel, duel.card.suit)
    is_shared = lone_holder(duel, duel.other.suit) is not None
    if holder is None or is_shared or not duel.is_discard or not duel.would_win_later:
        return None
    return Statement("throws_a_lone_holders_suit", seats=(holder,), suit=card.suit)


def last_lead(duel: Duel) -> Statement | None:
    """With two cards each, the one that this trick's winner must lead to the last."""
    view, trick = duel.view, duel.trick
    if len(duel.hand) != 2 or duel.is_lead or any(map(duel.beats_table, (duel.card, duel.other))):
        return None
    if duel.behind and duel.higher(trick.best_card):
        return None
    places = [seat for seat in SEATS if seat is not duel.seat] + duel.behind
    possible = possible_hands(view)
    left = {
        order[places.index(trick.winner)]
        for order in permutations(view.unseen)
        if all(card in possible[seat] for card, seat in zip(order, places, strict=True))
    }
    is_known = len(left) == 1 and not duel.mine[min(left).suit]
    return Statement("knows_the_last_lead", frozenset(left), (trick.winner,)) if is_known else None
