"""Shooting the moon, and stopping another seat's."""

import numpy as np

from game.bots.reading import by_suit
from game.coach.reason import Part, Statement
from game.coach.reasons.duel import Duel
from game.coach.record import NOBODY, Array, Record
from game.engine import DECK, HEARTS, NO_CARDS, PENALTY_CARDS, SEATS, Card, Cards, Seat, Suit

FEW_POINTS = 3  # scoring cards in hand, above which there is always another to give
FEW_DANGERS = 3  # cards, above which they are counted and not named

_IS_PENALTY = np.array([card in PENALTY_CARDS for card in DECK])
_SUIT_OF = np.array([card.suit for card in DECK])


def shooting(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if duel.follows and duel.has_penalty(card) and duel.wins_more_often and card > other:
        return Statement("moon_needs_this_trick")
    if other in PENALTY_CARDS and not duel.beats_table(other) and not duel.has_penalty(card):
        return Statement("moon_keeps_the_points")
    is_safer = card not in PENALTY_CARDS or duel.higher(card) < duel.higher(other)
    if duel.is_lead and other in PENALTY_CARDS and duel.higher(other) and is_safer:
        return duel.standing("moon_risks_no_point", other)
    if duel.is_lead and duel.out[card.suit] and not duel.out[other.suit]:
        return Statement("moon_saves_a_dead_suit", suit=other.suit)
    own_low, other_low = (duel.mine[each.suit][0] for each in (card, other))
    if duel.is_lead and not duel.higher(card) + duel.higher(other_low) and duel.higher(own_low):
        return Statement("moon_draws_a_suit", frozenset({own_low}), suit=card.suit)
    goes_over = duel.beats_table(card) and not duel.beats_table(other)
    if duel.wins_more_often and (goes_over or duel.height(card) > duel.height(other)):
        if duel.is_lead:
            return duel.standing("moon_keeps_the_lead", card)
        return Statement("moon_takes_the_lead")
    if duel.height(card) < duel.height(other):
        if duel.is_lead and duel.wins_less_often and card not in PENALTY_CARDS:
            return Statement("moon_loses_early")
        return duel.standing("moon_keeps_a_winner", other)
    if not duel.same_suit and len(duel.mine[other.suit]) > len(duel.mine[card.suit]):
        figures = (len(duel.mine[other.suit]),)
        return Statement("moon_keeps_a_long_suit", suit=other.suit, figures=figures)
    return None


def plan(duel: Duel) -> list[Statement]:
    """The suit to run, if one does, and the cards in the way."""
    gone = duel.best.cards
    mine = by_suit(duel.hand - gone)
    out = by_suit(duel.view.unseen | gone) if duel.view.is_passing else duel.out
    runs = [suit for suit in Suit if _runs(mine[suit], out[suit])]
    run = max(runs, key=lambda suit: len(mine[suit]), default=None)
    feared = _feared(duel, mine, out)
    if len(feared) > FEW_DANGERS:
        return [Statement("moon_many_dangers", suit=max(feared).suit, figures=(len(feared),))]
    if run is None:
        return [Statement("moon_danger", feared)] if feared else []
    return [Statement("moon_plan_and_danger" if feared else "moon_plan", feared, suit=run)]


def _runs(mine: list[Card], out: list[Card]) -> bool:
    """Whether it is all winners, or has enough to draw the rest of the suit two at a time."""
    winners = sum(not out or card > out[-1] for card in mine)
    return winners > 1 and (winners == len(mine) or 2 * winners >= len(out))


def _feared(duel: Duel, mine: list[list[Card]], out: list[list[Card]]) -> Cards:
    """In the suit that most often stops the moon, all that beat the seat's best beatable card."""
    record = duel.best
    spoilers = _spoilers(record, duel.seat)[0][record.shooter != duel.seat]
    stops = np.bincount(_SUIT_OF[spoilers], minlength=len(Suit))
    for suit in sorted(Suit, key=lambda suit: -stops[suit]):
        beatable = [card for card in mine[suit] if out[suit] and card < out[suit][-1]]
        if beatable and stops[suit]:
            return frozenset(card for card in out[suit] if card > beatable[-1])
    return NO_CARDS


def threat(duel: Duel) -> list[Statement]:
    """What a reason about another seat's moon opens with. A pass comes before any sign of one."""
    if duel.part is not Part.OTHER_MOON or duel.view.is_passing:
        return []
    takers = tuple(duel.point_takers())
    return [Statement("has_every_point", seats=takers) if takers else Statement("moon_is_open")]


def stopping(duel: Duel) -> Statement | None:
    card, other, shooter = duel.card, duel.other, _likely_shooter(duel)
    if duel.has_penalty(card) and duel.wins_more_often:
        if duel.surely_wins(card) and not (duel.surely_wins(other) and duel.has_penalty(other)):
            return Statement("takes_a_point")
        if duel.follows and card > other:
            return Statement("tries_for_a_point")
    gives = card in PENALTY_CARDS and not duel.beats_table(card) and not duel.has_penalty(other)
    if gives and duel.trick.winner is not shooter:
        kind = "gives_a_point" if duel.point_takers() else "gives_the_first_point"
        return Statement(kind, seats=(duel.trick.winner,))
    stopper, is_higher = _stopper(duel), not duel.same_suit or duel.lower(other) > duel.lower(card)
    is_top_heart = other in HEARTS and not duel.higher(other)
    if (stopper is other or is_top_heart) and is_higher and duel.lower(other):
        return duel.standing("keeps_a_stopper", other)
    if stopper and stopper.suit is other.suit and stopper > other and not duel.same_suit:
        return Statement("guards_a_stopper", frozenset({stopper}))
    is_scarce = len(duel.hand & PENALTY_CARDS) <= FEW_POINTS
    if duel.is_discard and other in PENALTY_CARDS and card not in PENALTY_CARDS and is_scarce:
        return Statement("withholds_a_point")
    if duel.is_lead and card in HEARTS and other not in HEARTS:
        return Statement("leads_a_heart_to_split")
    if duel.follows and duel.wins_more_often and card > other:
        return Statement("takes_the_lead_from_a_shooter")
    if duel.height(other) > max(duel.height(card), 1 / 2) and duel.out[other.suit]:
        return duel.standing("keeps_a_winner_against_a_moon", other)
    return None


def keeps_a_reserve(duel: Duel) -> Statement | None:
    takers = duel.point_takers()
    is_open = len(takers) < 2 and duel.seat not in takers
    is_higher = duel.same_suit and duel.lower(duel.other) > duel.lower(duel.card)
    if is_open and is_higher and duel.height(duel.other) > 2 / 3:
        return Statement("keeps_a_reserve")
    return None


def price_of_a_stop(duel: Duel) -> list[Statement]:
    """What the seat ends on, where it is the one to stop the moon."""
    deals = _stopped_by_hand(duel)[0]
    price = round(float(duel.best.scores[deals, duel.seat].mean())) if deals.any() else 0
    return [Statement("price_of_a_stop", figures=(price,))] if price > 0 else []


def _likely_shooter(duel: Duel) -> Seat:
    """The other seat whose moon the better move stops most often."""
    moons = [(each.shooter[:, None] == SEATS).sum(axis=0) for each in (duel.rival, duel.best)]
    return max(set(SEATS) - {duel.seat}, key=lambda seat: (moons[0][seat] - moons[1][seat], seat))


def _stopped(duel: Duel) -> Array:
    """The deals on which another seat shoots after the rival, and nobody after the better move."""
    rival = duel.rival.shooter
    deals: Array = (rival != NOBODY) & (rival != duel.seat) & (duel.best.shooter == NOBODY)
    return deals


def _stopped_by_hand(duel: Duel) -> tuple[Array, Array]:
    """Those of them on which this seat takes the first point from the shooter, and its cards."""
    cards, seats = _spoilers(duel.best, duel.rival.shooter[:, None])
    deals = _stopped(duel) & (seats == duel.seat)
    return deals, cards[deals]


def _stopper(duel: Duel) -> Card | None:
    own = _stopped_by_hand(duel)[1]
    # Where it is mostly another seat that stops the moon, no card here is the stopper.
    return DECK[np.bincount(own).argmax()] if 3 * len(own) > _stopped(duel).sum() else None


def _spoilers(record: Record, shooter: Seat | Array) -> tuple[Array, Array]:
    """By deal, the card and the seat that first win a point that the shooter needs."""
    spoils = _IS_PENALTY[record.tricks].any(axis=2) & (record.takers != shooter)
    deals, trick = np.arange(len(record)), spoils.argmax(axis=1)
    seats = record.takers[deals, trick]
    return record.tricks[deals, trick, seats], seats
