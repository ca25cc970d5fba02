"""Ordinary play: weigh what a card may cost now against the trouble left in the hand."""

from game.bots.club.trouble import suit_trouble
from game.bots.reading import SPADE_HONOURS, Reading
from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

# Estimates from ordinary Hearts strategy, in points. The arena measures them as a whole.
LEAD_COST = 0.3  # of having to lead the next trick
HUNT_WORTH = 1.0  # of leading a low spade to draw out the queen
DISCARDED_HEARTS = 0.7  # how often a seat that cannot follow throws a heart
JACK_CATCH = 0.25  # how often the jack falls under a higher diamond from a seat that has it
GIFT_RISK = 0.5  # the greatest chance that a partner takes the queen, at which she is thrown
UNLOADING = 0.4  # the share of a card's points that is saved by giving it to another seat


def safe_play(reading: Reading) -> Card:
    if QUEEN_OF_SPADES in reading.legal and _is_a_gift(reading, QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    trouble = {
        suit: suit_trouble(reading, suit, reading.mine[suit])
        for suit in {card.suit for card in reading.legal}
    }

    def cost(card: Card) -> float:
        kept = [each for each in reading.mine[card.suit] if each is not card]
        relief = trouble[card.suit] - suit_trouble(reading, card.suit, kept)
        return _cost_now(reading, card) - relief

    # Among equals, the highest goes first.
    return min(reversed(reading.legal), key=cost)


def _is_a_gift(reading: Reading, card: Card) -> bool:
    return not reading.beats_table(card) and _partners_chance(reading, card) < GIFT_RISK


def _cost_now(reading: Reading, card: Card) -> float:
    own_points = reading.worth[card]
    chance = _chance_of_standing(reading, card) if reading.beats_table(card) else 0.0
    partners = _partners_chance(reading, card)
    cost = -(1 - chance - partners) * UNLOADING * own_points
    if chance:
        stake = own_points + reading.on_table + _points_to_come(reading, card)
        cost += chance * (stake + LEAD_COST)
    if partners:
        best = reading.trick.with_card(card).best_card
        stake = own_points + reading.on_table + _points_to_come(reading, best)
        cost += partners * (stake + LEAD_COST)
    return cost - HUNT_WORTH * _hunts_queen(reading, card)


def _partners_chance(reading: Reading, card: Card) -> float:
    """That a partner takes the trick once this card is played."""
    partner = reading.partner
    if partner is None:
        return 0.0
    trick = reading.trick.with_card(card)
    stands = _chance_of_standing(reading, trick.best_card)
    if trick.winner is partner:
        return stands
    voids = reading.void_behind(trick.best_card.suit)
    if partner not in reading.behind or partner in voids:
        return 0.0
    return (1 - stands) / (len(reading.behind) - len(voids))


def _hunts_queen(reading: Reading, card: Card) -> bool:
    is_spade_lead = reading.trick.led is None and card.suit is Suit.SPADES
    return is_spade_lead and reading.queen_is_out and SPADE_HONOURS.isdisjoint(reading.hand)


def _chance_of_standing(reading: Reading, card: Card) -> float:
    """That the best card so far takes the trick, if the seats behind duck whenever they can."""
    followers = len(reading.behind) - len(reading.void_behind(card.suit))
    lower, higher = reading.lower(card), reading.higher(card)
    if not followers or not higher:
        return 1.0
    if not lower and followers == reading.holders(card.suit):
        return 0.0
    misses = 1 - 1 / reading.holders(card.suit)  # the chance that a seat lacks any one card
    must_overtake = misses**lower * (1 - misses**higher)
    return (1 - must_overtake) ** followers


def _points_to_come(reading: Reading, card: Card) -> float:
    """What the seats behind can be expected to add to a trick that this card wins."""
    view, suit = reading.view, card.suit
    may_discard_points = bool(view.tricks) or view.rules.first_trick_points
    hearts_are_out = bool(reading.out[Suit.HEARTS])
    queen, jack = reading.worth[QUEEN_OF_SPADES], reading.worth[JACK_OF_DIAMONDS]
    expected = 0.0
    for seat in reading.behind:
        void = reading.chance_of_void(seat, suit) * may_discard_points
        hearts = 1 - void if card in HEARTS else void * DISCARDED_HEARTS * hearts_are_out
        expected += hearts * reading.prices.heart
        if reading.queen_is_out:
            falls = card in SPADE_HONOURS if suit is Suit.SPADES else void
            expected += queen * falls * reading.chance_of_holding(seat, QUEEN_OF_SPADES)
        for honour, price in reading.prices.honours.items():
            if honour in view.unseen:
                drops = honour < card if suit is Suit.SPADES else void
                expected += price * drops * reading.chance_of_holding(seat, honour)
        if reading.jack_is_out and suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
            expected += jack * JACK_CATCH * reading.chance_of_holding(seat, JACK_OF_DIAMONDS)
    return expected
