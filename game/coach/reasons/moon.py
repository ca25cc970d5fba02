"""Shooting the moon, and stopping another seat's."""

import numpy as np

from game.bots.situation import by_suit
from game.coach.judgement import INACCURACY
from game.coach.reason import GapPart, Statement
from game.coach.reasons.pair import NOTABLE, MovePair
from game.coach.samples import NOBODY, Array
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


def is_far_fetched(pair: MovePair) -> bool:
    """A small gap that rests on a stray moon or two is no more than a close call."""
    is_small = pair.rival.gap(pair.best)[0] < INACCURACY
    return is_small and pair.part is GapPart.OWN_MOON and pair.shoots(pair.best) < STRAY


def is_plausible(pair: MovePair) -> bool:
    """Whether the part fits how the hand is being played: for a moon, against one, or neither."""
    if pair.part is GapPart.OTHER_MOON:
        return bool(pair.point_takers() and pair.concedes(pair.rival).mean() >= A_THREAT)
    if (pair.part is GapPart.PARTNER_MOON) != (pair.partner_shoots(pair.best) >= IN_VIEW):
        return False
    return (pair.part is GapPart.OWN_MOON) == (pair.shoots(pair.best) >= IN_VIEW)


def is_made_less_likely(pair: MovePair) -> bool:
    """Of a moon that another seat has begun."""
    own, other = (pair.concedes(each).mean() for each in (pair.best, pair.rival))
    return bool(pair.point_takers() and own + NOTABLE < other)


def shooting(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if pair.follows and pair.has_penalty(card) and pair.wins_more_often and card > other:
        return Statement("moon_needs_this_trick")
    if other in pair.penalty_cards and not pair.beats_table(other) and not pair.has_penalty(card):
        return Statement("moon_keeps_the_points")
    if pair.is_lead and {card, other} <= HEARTS and pair.higher(other) and not pair.higher(card):
        return Statement("moon_leads_from_the_top")
    is_safer = card not in pair.penalty_cards or not pair.higher(card)
    if pair.is_lead and other in pair.penalty_cards and pair.higher(other) and is_safer:
        return Statement("moon_risks_no_point")
    if pair.is_lead and pair.out[card.suit] and not pair.out[other.suit]:
        return Statement("moon_saves_a_dead_suit", suit=other.suit)
    own_low, other_low = (pair.mine[each.suit][0] for each in (card, other))
    if pair.is_lead and not pair.higher(card) + pair.higher(other_low) and pair.higher(own_low):
        return Statement("moon_draws_a_suit", frozenset({own_low}), suit=card.suit)
    goes_over = pair.beats_table(card) and not pair.beats_table(other)
    if pair.wins_more_often and (goes_over or pair.height(card) > pair.height(other)):
        return Statement("moon_keeps_the_lead" if pair.is_lead else "moon_takes_the_lead")
    if other is QUEEN_OF_SPADES and pair.surely_wins(other):
        return Statement("moon_holds_her_back")
    if _sets_up_a_suit(pair):
        return Statement("moon_sets_up_a_suit", suit=card.suit)
    is_a_try = pair.follows and pair.beats_table(card)
    if pair.height(card) < pair.height(other) and (is_a_try or not pair.has_penalty(card)):
        if pair.is_lead and pair.wins_less_often:
            return Statement("moon_loses_early")
        if pair.higher(other) <= 1 and pair.height(other) > 1 / 2:
            return Statement("moon_keeps_a_winner")
    if not pair.same_suit and len(pair.mine[other.suit]) >= max(
        LONG, len(pair.mine[card.suit]) + 1
    ):
        figures = (len(pair.mine[other.suit]),)
        return Statement("moon_keeps_a_long_suit", suit=other.suit, figures=figures)
    return None


def _sets_up_a_suit(pair: MovePair) -> bool:
    card, held = pair.card, pair.mine[pair.card.suit]
    is_clean = pair.is_lead and card.suit in (Suit.CLUBS, Suit.DIAMONDS) and not pair.same_suit
    return is_clean and card is held[-1] and 0 < pair.higher(card) <= FEW_STOPPERS < len(held)


def plan(pair: MovePair) -> list[Statement]:
    """The suit to run, if one is sure to, and the seat's weakest card."""
    gone = pair.best.cards
    mine = by_suit(pair.hand - gone)
    out = by_suit(pair.view.unseen | gone) if pair.view.is_passing else pair.out
    solid = [suit for suit in Suit if _runs(mine[suit], out[suit])]
    runs = [suit for suit in solid if len(mine[suit]) > 2]
    run = max(runs, key=lambda suit: len(mine[suit]), default=None)
    if pair.shoots(pair.best) >= ALL_BUT_SURE:
        return []
    # A lead that can be beaten is itself the weak spot, if it is a heart or comes in an ending.
    is_vital = pair.is_lead and (pair.card in HEARTS or len(pair.hand) <= LONG)
    hangs_on_this = is_vital and not pair.view.is_passing and pair.higher(pair.card)
    if pair.shoots(pair.best) < WORTH_A_PLAN or hangs_on_this:
        return [Statement("moon_sign")]
    stops = _SUIT_OF[_spoilers(pair, pair.seat)[0][pair.best.shooter != pair.seat]]
    # A heart that loses spoils the moon at once, while another loser may go when all is won.
    open_suits = [suit for suit in Suit if suit not in solid and suit in stops]
    open_suits = open_suits if Suit.HEARTS in solid else [Suit.HEARTS]
    weak = max(open_suits, key=lambda suit: (stops == suit).sum(), default=None)
    is_her_top = mine[Suit.SPADES][-1:] == [QUEEN_OF_SPADES]
    if Suit.HEARTS in solid and is_her_top and pair.higher(QUEEN_OF_SPADES):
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


def threat(pair: MovePair, fact: Statement | None) -> list[Statement]:
    """What a reason about another seat's moon opens with. A pass comes before any sign of one."""
    if pair.part is GapPart.PARTNER_MOON and (takers := tuple(pair.point_takers())):
        return [Statement("partner_has_every_point", seats=takers)]
    if pair.part is not GapPart.OTHER_MOON or pair.view.is_passing:
        return []
    if fact and fact.kind == "gives_the_first_point":
        return []
    takers = tuple(pair.point_takers())
    if takers:
        return [Statement("has_every_point", seats=takers)]
    has_a_stopper = any(pair.higher(card) <= FEW_ABOVE for card in pair.mine[Suit.HEARTS])
    return [Statement("moon_is_open" if has_a_stopper else "has_no_stopper")]


def stopping(pair: MovePair) -> Statement | None:
    card, other, shooter = pair.card, pair.other, _likely_shooter(pair)
    if pair.has_penalty(card) and pair.wins_more_often:
        if pair.surely_wins(card) and not (pair.surely_wins(other) and pair.has_penalty(other)):
            return Statement("takes_a_point")
        if pair.follows and card > other:
            return Statement("tries_for_a_point")
    gives = (
        card in pair.penalty_cards and not pair.beats_table(card) and not pair.has_penalty(other)
    )
    if gives and pair.trick.winner is not shooter and pair.holds_the_trick(pair.best):
        kind = "gives_a_point" if pair.point_takers() else "gives_the_first_point"
        return Statement(kind, seats=(pair.trick.winner,))
    if (
        gives
        and shooter in pair.point_takers()
        and (pair.best.takers[:, 0] == shooter).mean() < 1 / 2
    ):
        return Statement("gives_a_point_past", seats=(shooter,))
    stopper, is_higher = _stopper(pair), not pair.same_suit or pair.lower(other) > pair.lower(card)
    is_top_heart = other in HEARTS and not pair.higher(other)
    if (stopper is other or is_top_heart) and is_higher and pair.looks_dangerous(other):
        return Statement("keeps_a_stopper")
    if stopper and stopper.suit is other.suit and stopper > other and not pair.same_suit:
        return Statement("guards_a_stopper", frozenset({stopper}))
    is_scarce = len(pair.hand & pair.penalty_cards) <= FEW_POINTS
    if (
        pair.is_discard
        and other in pair.penalty_cards
        and card not in pair.penalty_cards
        and is_scarce
    ):
        return Statement("withholds_a_point")
    if pair.is_lead and card in HEARTS and other not in HEARTS:
        return Statement("leads_a_heart_to_split")
    if pair.follows and pair.wins_more_often and card > other:
        if shooter is pair.trick.winner or shooter in pair.behind:
            return Statement("takes_the_lead_from_a_shooter")
        if not pair.penalty_cards.isdisjoint(pair.hand - {card}):
            return Statement("takes_the_lead_to_split")
    if pair.height(other) > pair.height(card) and pair.looks_dangerous(other) and not gives:
        return Statement("keeps_a_winner_against_a_moon")
    return None


def price_of_a_stop(pair: MovePair, fact: Statement | None) -> list[Statement]:
    """What the seat ends on, where it is the one to stop the moon."""
    stoppers = _spoilers(pair, _likely_shooter(pair))[1]
    deals = (stoppers == pair.seat) & (pair.best.shooter == NOBODY)
    if not fact or fact.kind not in STOPS_BY_HAND:
        return []
    if deals.sum() < FEWEST_STOPS:
        return [Statement("worth_a_stop", figures=(pair.view.rules.variant.moon_points,))]
    price = round(float(pair.best.scores[deals, pair.seat].mean()))
    return [Statement("price_of_a_stop", figures=(price,))] if price > 0 else []


def _likely_shooter(pair: MovePair) -> Seat:
    """The other seat whose moon the better move stops most often."""
    moons = [(each.shooter[:, None] == SEATS).sum(axis=0) for each in (pair.rival, pair.best)]
    return max(
        set(SEATS) - set(pair.side), key=lambda seat: (moons[0][seat] - moons[1][seat], seat)
    )


def _stopped(pair: MovePair) -> Array:
    """The deals on which another seat shoots after the rival, and nobody after the better move."""
    deals: Array = pair.concedes(pair.rival) & (pair.best.shooter == NOBODY)
    return deals


def _stopper(pair: MovePair) -> Card | None:
    """The card with which this seat most often takes the first point from the shooter."""
    cards, seats = _spoilers(pair, pair.rival.shooter[:, None])
    own = cards[_stopped(pair) & (seats == pair.seat)]
    # Where it is mostly another seat that stops the moon, no card here is the stopper.
    return DECK[np.bincount(own).argmax()] if 3 * len(own) > _stopped(pair).sum() else None


def _spoilers(pair: MovePair, shooter: Seat | Array) -> tuple[Array, Array]:
    """By deal, the card and the seat that first win a point that the shooter needs."""
    samples = pair.best
    spoils = np.isin(samples.tricks, list(pair.penalty_cards)).any(axis=2) & (
        samples.takers != shooter
    )
    deals, trick = np.arange(len(samples)), spoils.argmax(axis=1)
    seats = samples.takers[deals, trick]
    return samples.tricks[deals, trick, seats], seats
