"""Shooting the moon, and stopping another seat's."""

import numpy as np

from game.bots.situation import by_suit
from game.coach.judgement import INACCURACY
from game.coach.reason import Part, Statement
from game.coach.reasons.duel import NOTABLE, Duel
from game.coach.record import NOBODY, Array
from game.engine import DECK, HEARTS, QUEEN_OF_SPADES, SEATS, Card, Seat, Suit

FEW_POINTS = 3  # scoring cards in hand, above which there is always another to give
IN_VIEW = 1 / 3  # a chance of shooting at which the hand is played for it
A_REAL_TRY = 0.2  # a chance of shooting that colours every choice
A_THREAT = 0.15  # a risk of another's moon that is worth a word in a close call
ALL_BUT_SURE = 0.95  # a chance of shooting that needs no sign to give up
FEW_ABOVE = 3  # hearts still out above one that might stop a moon
WORTH_A_PLAN = 0.15
STRAY = 0.1  # a chance of shooting below which it is no aim at all
FEW_STOPPERS = 2  # cards above a suit's best, that leads can drive out
CHIEFLY = 0.6  # of the moons lost, that one suit must spoil to be called the weak spot
LONG = 4  # cards in a suit
FEWEST_STOPS = 2  # deals, from which the price of a stop is quoted
STOPS_BY_HAND = {"takes_a_point", "tries_for_a_point", "keeps_a_stopper", "guards_a_stopper"}

_SUIT_OF = np.array([card.suit for card in DECK])


def is_far_fetched(duel: Duel) -> bool:
    """A small gap that rests on a stray moon or two is no more than a close call."""
    is_small = duel.rival.gap(duel.best)[0] < INACCURACY
    return is_small and duel.part is Part.OWN_MOON and duel.shoots(duel.best) < STRAY


def is_plausible(duel: Duel) -> bool:
    """Whether the part fits how the hand is being played: for a moon, against one, or neither."""
    if duel.part is Part.OTHER_MOON:
        return bool(duel.point_takers() and duel.concedes(duel.rival).mean() >= A_THREAT)
    if (duel.part is Part.PARTNER_MOON) != (duel.partner_shoots(duel.best) >= IN_VIEW):
        return False
    return (duel.part is Part.OWN_MOON) == (duel.shoots(duel.best) >= IN_VIEW)


def is_made_less_likely(duel: Duel) -> bool:
    """Of a moon that another seat has begun."""
    own, other = (duel.concedes(each).mean() for each in (duel.best, duel.rival))
    return bool(duel.point_takers() and own + NOTABLE < other)


def shooting(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if duel.follows and duel.has_penalty(card) and duel.wins_more_often and card > other:
        return Statement("moon_needs_this_trick")
    if other in duel.penalty_cards and not duel.beats_table(other) and not duel.has_penalty(card):
        return Statement("moon_keeps_the_points")
    if duel.is_lead and {card, other} <= HEARTS and duel.higher(other) and not duel.higher(card):
        return Statement("moon_leads_from_the_top")
    is_safer = card not in duel.penalty_cards or not duel.higher(card)
    if duel.is_lead and other in duel.penalty_cards and duel.higher(other) and is_safer:
        return Statement("moon_risks_no_point")
    if duel.is_lead and duel.out[card.suit] and not duel.out[other.suit]:
        return Statement("moon_saves_a_dead_suit", suit=other.suit)
    own_low, other_low = (duel.mine[each.suit][0] for each in (card, other))
    if duel.is_lead and not duel.higher(card) + duel.higher(other_low) and duel.higher(own_low):
        return Statement("moon_draws_a_suit", frozenset({own_low}), suit=card.suit)
    goes_over = duel.beats_table(card) and not duel.beats_table(other)
    if duel.wins_more_often and (goes_over or duel.height(card) > duel.height(other)):
        return Statement("moon_keeps_the_lead" if duel.is_lead else "moon_takes_the_lead")
    if other is QUEEN_OF_SPADES and duel.surely_wins(other):
        return Statement("moon_holds_her_back")
    if _sets_up_a_suit(duel):
        return Statement("moon_sets_up_a_suit", suit=card.suit)
    is_a_try = duel.follows and duel.beats_table(card)
    if duel.height(card) < duel.height(other) and (is_a_try or not duel.has_penalty(card)):
        if duel.is_lead and duel.wins_less_often:
            return Statement("moon_loses_early")
        if duel.higher(other) <= 1 and duel.height(other) > 1 / 2:
            return Statement("moon_keeps_a_winner")
    if not duel.same_suit and len(duel.mine[other.suit]) >= max(
        LONG, len(duel.mine[card.suit]) + 1
    ):
        figures = (len(duel.mine[other.suit]),)
        return Statement("moon_keeps_a_long_suit", suit=other.suit, figures=figures)
    return None


def _sets_up_a_suit(duel: Duel) -> bool:
    card, held = duel.card, duel.mine[duel.card.suit]
    is_clean = duel.is_lead and card.suit in (Suit.CLUBS, Suit.DIAMONDS) and not duel.same_suit
    return is_clean and card is held[-1] and 0 < duel.higher(card) <= FEW_STOPPERS < len(held)


def plan(duel: Duel) -> list[Statement]:
    """The suit to run, if one is sure to, and the seat's weakest card."""
    gone = duel.best.cards
    mine = by_suit(duel.hand - gone)
    out = by_suit(duel.view.unseen | gone) if duel.view.is_passing else duel.out
    solid = [suit for suit in Suit if _runs(mine[suit], out[suit])]
    runs = [suit for suit in solid if len(mine[suit]) > 2]
    run = max(runs, key=lambda suit: len(mine[suit]), default=None)
    if duel.shoots(duel.best) >= ALL_BUT_SURE:
        return []
    # A lead that can be beaten is itself the weak spot, if it is a heart or comes in an ending.
    is_vital = duel.is_lead and (duel.card in HEARTS or len(duel.hand) <= LONG)
    hangs_on_this = is_vital and not duel.view.is_passing and duel.higher(duel.card)
    if duel.shoots(duel.best) < WORTH_A_PLAN or hangs_on_this:
        return [Statement("moon_sign")]
    stops = _SUIT_OF[_spoilers(duel, duel.seat)[0][duel.best.shooter != duel.seat]]
    # A heart that loses spoils the moon at once, while another loser may go when all is won.
    open_suits = [suit for suit in Suit if suit not in solid and suit in stops]
    open_suits = open_suits if Suit.HEARTS in solid else [Suit.HEARTS]
    weak = max(open_suits, key=lambda suit: (stops == suit).sum(), default=None)
    is_her_top = mine[Suit.SPADES][-1:] == [QUEEN_OF_SPADES]
    if Suit.HEARTS in solid and is_her_top and duel.higher(QUEEN_OF_SPADES):
        return [Statement("moon_needs_her")]
    if weak is None or (len(open_suits) > 1 and (stops == weak).mean() < CHIEFLY):
        return [Statement("moon_sign") if run is None else Statement("moon_plan", suit=run)]
    if _runs(mine[weak], out[weak], 2):
        return [Statement("moon_draws_the_rest", suit=weak)]
    kind = "moon_danger" if run is None else "moon_plan_and_danger"
    return [Statement(kind, frozenset(mine[weak][:1]), suit=run)]


def _runs(mine: list[Card], out: list[Card], followers: int = 1) -> bool:
    """Whether it is all winners, or has enough of them to draw the rest so many at a time."""
    winners = sum(not out or card > out[-1] for card in mine)
    return winners == len(mine) or followers * winners >= len(out)


def threat(duel: Duel, fact: Statement | None) -> list[Statement]:
    """What a reason about another seat's moon opens with. A pass comes before any sign of one."""
    if duel.part is Part.PARTNER_MOON and (takers := tuple(duel.point_takers())):
        return [Statement("partner_has_every_point", seats=takers)]
    if duel.part is not Part.OTHER_MOON or duel.view.is_passing:
        return []
    if fact and fact.kind == "gives_the_first_point":
        return []
    takers = tuple(duel.point_takers())
    if takers:
        return [Statement("has_every_point", seats=takers)]
    has_a_stopper = any(duel.higher(card) <= FEW_ABOVE for card in duel.mine[Suit.HEARTS])
    return [Statement("moon_is_open" if has_a_stopper else "has_no_stopper")]


def stopping(duel: Duel) -> Statement | None:
    card, other, shooter = duel.card, duel.other, _likely_shooter(duel)
    if duel.has_penalty(card) and duel.wins_more_often:
        if duel.surely_wins(card) and not (duel.surely_wins(other) and duel.has_penalty(other)):
            return Statement("takes_a_point")
        if duel.follows and card > other:
            return Statement("tries_for_a_point")
    gives = (
        card in duel.penalty_cards and not duel.beats_table(card) and not duel.has_penalty(other)
    )
    if gives and duel.trick.winner is not shooter and duel.holds_the_trick(duel.best):
        kind = "gives_a_point" if duel.point_takers() else "gives_the_first_point"
        return Statement(kind, seats=(duel.trick.winner,))
    if (
        gives
        and shooter in duel.point_takers()
        and (duel.best.takers[:, 0] == shooter).mean() < 1 / 2
    ):
        return Statement("gives_a_point_past", seats=(shooter,))
    stopper, is_higher = _stopper(duel), not duel.same_suit or duel.lower(other) > duel.lower(card)
    is_top_heart = other in HEARTS and not duel.higher(other)
    if (stopper is other or is_top_heart) and is_higher and duel.looks_dangerous(other):
        return Statement("keeps_a_stopper")
    if stopper and stopper.suit is other.suit and stopper > other and not duel.same_suit:
        return Statement("guards_a_stopper", frozenset({stopper}))
    is_scarce = len(duel.hand & duel.penalty_cards) <= FEW_POINTS
    if (
        duel.is_discard
        and other in duel.penalty_cards
        and card not in duel.penalty_cards
        and is_scarce
    ):
        return Statement("withholds_a_point")
    if duel.is_lead and card in HEARTS and other not in HEARTS:
        return Statement("leads_a_heart_to_split")
    if duel.follows and duel.wins_more_often and card > other:
        if shooter is duel.trick.winner or shooter in duel.behind:
            return Statement("takes_the_lead_from_a_shooter")
        if not duel.penalty_cards.isdisjoint(duel.hand - {card}):
            return Statement("takes_the_lead_to_split")
    if duel.height(other) > duel.height(card) and duel.looks_dangerous(other) and not gives:
        return Statement("keeps_a_winner_against_a_moon")
    return None


def price_of_a_stop(duel: Duel, fact: Statement | None) -> list[Statement]:
    """What the seat ends on, where it is the one to stop the moon."""
    stoppers = _spoilers(duel, _likely_shooter(duel))[1]
    deals = (stoppers == duel.seat) & (duel.best.shooter == NOBODY)
    if not fact or fact.kind not in STOPS_BY_HAND:
        return []
    if deals.sum() < FEWEST_STOPS:
        return [Statement("worth_a_stop", figures=(duel.view.rules.variant.moon_points,))]
    price = round(float(duel.best.scores[deals, duel.seat].mean()))
    return [Statement("price_of_a_stop", figures=(price,))] if price > 0 else []


def _likely_shooter(duel: Duel) -> Seat:
    """The other seat whose moon the better move stops most often."""
    moons = [(each.shooter[:, None] == SEATS).sum(axis=0) for each in (duel.rival, duel.best)]
    return max(
        set(SEATS) - set(duel.side), key=lambda seat: (moons[0][seat] - moons[1][seat], seat)
    )


def _stopped(duel: Duel) -> Array:
    """The deals on which another seat shoots after the rival, and nobody after the better move."""
    deals: Array = duel.concedes(duel.rival) & (duel.best.shooter == NOBODY)
    return deals


def _stopper(duel: Duel) -> Card | None:
    """The card with which this seat most often takes the first point from the shooter."""
    cards, seats = _spoilers(duel, duel.rival.shooter[:, None])
    own = cards[_stopped(duel) & (seats == duel.seat)]
    # Where it is mostly another seat that stops the moon, no card here is the stopper.
    return DECK[np.bincount(own).argmax()] if 3 * len(own) > _stopped(duel).sum() else None


def _spoilers(duel: Duel, shooter: Seat | Array) -> tuple[Array, Array]:
    """By deal, the card and the seat that first win a point that the shooter needs."""
    record = duel.best
    spoils = np.isin(record.tricks, list(duel.penalty_cards)).any(axis=2) & (
        record.takers != shooter
    )
    deals, trick = np.arange(len(record)), spoils.argmax(axis=1)
    seats = record.takers[deals, trick]
    return record.tricks[deals, trick, seats], seats
