"""Ordinary play: weigh what a card may cost now against the trouble left in the hand."""

from game.bots.club.trouble import suit_trouble
from game.bots.reading import SPADE_HONOURS, Reading
from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, points
from game.engine.scoring import JACK_POINTS, QUEEN_POINTS

# Estimates from ordinary Hearts strategy, in points. The arena measures them as a whole.
LEAD_COST = 0.3  # of having to lead the next trick
HUNT_WORTH = 1.0  # of leading a low spade to draw out the queen
DISCARDED_HEARTS = 0.7  # how often a seat that cannot follow throws a heart
JACK_CATCH = 0.25  # how often the jack falls under a higher diamond from a seat that has it
UNLOADING = 0.4  # the share of a card's points that is saved by giving it to another seat


def safe_play(reading: Reading) -> Card:
    if QUEEN_OF_SPADES in reading.legal and not reading.beats_table(QUEEN_OF_SPADES):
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


def _cost_now(reading: Reading, card: Card) -> float:
    rules = reading.view.rules
    own_points = points((card,), rules)
    chance = _chance_of_winning(reading, card)
    cost = -(1 - chance) * UNLOADING * own_points
    if chance:
        stake = own_points + points(reading.trick.cards, rules) + _points_to_come(reading, card)
        cost += chance * (stake + LEAD_COST)
    return cost - HUNT_WORTH * _hunts_queen(reading, card)


def _hunts_queen(reading: Reading, card: Card) -> bool:
    is_spade_lead = reading.trick.led is None and card.suit is Suit.SPADES
    return is_spade_lead and reading.queen_is_out and SPADE_HONOURS.isdisjoint(reading.hand)


def _chance_of_winning(reading: Reading, card: Card) -> float:
    """Supposing that the seats behind play under the card whenever they can."""
    if not reading.beats_table(card):
        return 0.0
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
    expected = 0.0
    for seat in reading.behind:
        void = reading.chance_of_void(seat, suit) * may_discard_points
        expected += 1 - void if card in HEARTS else void * DISCARDED_HEARTS * hearts_are_out
        if reading.queen_is_out:
            falls = card in SPADE_HONOURS if suit is Suit.SPADES else void
            expected += QUEEN_POINTS * falls * reading.chance_of_holding(seat, QUEEN_OF_SPADES)
        if reading.jack_is_out and suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
            expected += JACK_POINTS * JACK_CATCH * reading.chance_of_holding(seat, JACK_OF_DIAMONDS)
    return expected
