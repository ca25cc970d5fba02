"""Ordinary play: weigh what a card may cost now against the danger left in the hand."""

from game.bots.heuristic.danger import suit_danger
from game.bots.situation import SPADE_HONOURS, Situation
from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

# Estimates from ordinary Hearts strategy, in points. The arena measures them as a whole.
LEAD_COST = 0.3  # of having to lead the next trick
HUNT_WORTH = 1.0  # of leading a low spade to draw out the queen
DISCARDED_HEARTS = 0.7  # how often a seat that cannot follow throws a heart
JACK_CATCH = 0.25  # how often the jack falls under a higher diamond from a seat that has it
PARTNER_RISK = 0.5  # the greatest chance that a partner takes the queen, at which she is thrown
UNLOADING = 0.4  # the share of a card's points that is saved by giving it to another seat


def safe_play(situation: Situation) -> Card:
    if QUEEN_OF_SPADES in situation.legal and _is_safe_to_throw(situation, QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    danger = {
        suit: suit_danger(situation, suit, situation.mine[suit])
        for suit in {card.suit for card in situation.legal}
    }

    def cost(card: Card) -> float:
        kept = [each for each in situation.mine[card.suit] if each is not card]
        relief = danger[card.suit] - suit_danger(situation, card.suit, kept)
        return _cost_now(situation, card) - relief

    # Among equals, the highest goes first.
    return min(reversed(situation.legal), key=cost)


def _is_safe_to_throw(situation: Situation, card: Card) -> bool:
    return not situation.beats_table(card) and _partners_chance(situation, card) < PARTNER_RISK


def _cost_now(situation: Situation, card: Card) -> float:
    own_points = situation.worth[card]
    chance = _chance_of_standing(situation, card) if situation.beats_table(card) else 0.0
    partners = _partners_chance(situation, card)
    cost = -(1 - chance - partners) * UNLOADING * own_points
    if chance:
        stake = own_points + situation.on_table + _points_to_come(situation, card)
        cost += chance * (stake + LEAD_COST)
    if partners:
        best = situation.trick.with_card(card).best_card
        stake = own_points + situation.on_table + _points_to_come(situation, best)
        cost += partners * (stake + LEAD_COST)
    return cost - HUNT_WORTH * _hunts_queen(situation, card)


def _partners_chance(situation: Situation, card: Card) -> float:
    """The chance that a partner takes the trick once this card is played."""
    partner = situation.partner
    if partner is None:
        return 0.0
    trick = situation.trick.with_card(card)
    stands = _chance_of_standing(situation, trick.best_card)
    if trick.winner is partner:
        return stands
    voids = situation.void_behind(trick.best_card.suit)
    if partner not in situation.behind or partner in voids:
        return 0.0
    return (1 - stands) / (len(situation.behind) - len(voids))


def _hunts_queen(situation: Situation, card: Card) -> bool:
    is_spade_lead = situation.trick.led is None and card.suit is Suit.SPADES
    return is_spade_lead and situation.queen_is_out and SPADE_HONOURS.isdisjoint(situation.hand)


def _chance_of_standing(situation: Situation, card: Card) -> float:
    """The chance that the card takes the trick, if the seats behind duck whenever they can."""
    followers = len(situation.behind) - len(situation.void_behind(card.suit))
    lower, higher = situation.lower(card), situation.higher(card)
    if not followers or not higher:
        return 1.0
    if not lower and followers == situation.holders(card.suit):
        return 0.0
    misses = 1 - 1 / situation.holders(card.suit)  # the chance that a seat lacks any one card
    must_overtake = misses**lower * (1 - misses**higher)
    return (1 - must_overtake) ** followers


def _points_to_come(situation: Situation, card: Card) -> float:
    """What the seats behind can be expected to add to a trick that this card wins."""
    view, suit = situation.view, card.suit
    may_discard_points = bool(view.tricks) or view.rules.first_trick_points
    hearts_are_out = bool(situation.out[Suit.HEARTS])
    queen, jack = situation.worth[QUEEN_OF_SPADES], situation.worth[JACK_OF_DIAMONDS]
    expected = 0.0
    for seat in situation.behind:
        void = situation.chance_of_void(seat, suit) * may_discard_points
        hearts = 1 - void if card in HEARTS else void * DISCARDED_HEARTS * hearts_are_out
        expected += hearts * situation.prices.heart
        if situation.queen_is_out:
            falls = card in SPADE_HONOURS if suit is Suit.SPADES else void
            expected += queen * falls * situation.chance_of_holding(seat, QUEEN_OF_SPADES)
        for honour, price in situation.prices.honours.items():
            if honour in view.unseen:
                drops = honour < card if suit is Suit.SPADES else void
                expected += price * drops * situation.chance_of_holding(seat, honour)
        if situation.jack_is_out and suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
            expected += jack * JACK_CATCH * situation.chance_of_holding(seat, JACK_OF_DIAMONDS)
    return expected
