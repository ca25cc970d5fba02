"""How many points a holding is likely to cost in the tricks to come."""

from game.bots.situation import SPADE_HONOURS, Situation
from game.engine import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

# Estimates from ordinary Hearts strategy, in points. The arena measures them as a whole.
QUEEN_DANGER = (9.0, 7.0, 5.0, 3.5, 2.5)  # by the number of other spades held
HONOUR_DANGER = (6.0, 4.0, 2.5, 1.5, 1.0)  # of the ace or king, by the low spades held
STUCK_SHARE = (0.7, 0.55, 0.4, 0.3, 0.2)  # of their own points, where they have any
WINNER_DANGER = (1.5, 1.5, 2.5, 1.2)  # of a card that cannot duck, by suit
QUEEN_OUT_FACTOR = 1.5  # winning a trick is worse while the queen can fall on it
LATER_ROUND = 0.7  # each further round of a suit is less likely to be played
ROUND_SIZE = 2.0  # low cards that the others use up in a round
CANNOT_DUCK = 4.0  # a card above this many others is taken to win its trick
VOID_WORTH = 0.8  # of a void; a suit of n cards is worth 1/(n + 1) of it
VOID_WORTH_WITH_QUEEN = 3.0
JACK_WORTH = 4.0  # of holding the jack of diamonds, when it counts
CATCHER_WORTH = 2.5  # of a higher diamond, while the jack is out


def suit_danger(situation: Situation, suit: Suit, held: list[Card]) -> float:
    danger = _winner_danger(situation, suit, held)
    if suit is Suit.SPADES:
        if situation.prices.honours:
            danger += _honours_own_danger(situation, held)
        if situation.has_queen or situation.queen_is_out:
            return danger + _queen_danger(situation, held) * situation.prices.queen
    if suit is Suit.DIAMONDS:
        danger -= _jack_worth(situation, held)
    if not situation.out[suit]:
        return danger
    return danger - (VOID_WORTH_WITH_QUEEN if situation.has_queen else VOID_WORTH) / (len(held) + 1)


def _winner_danger(situation: Situation, suit: Suit, held: list[Card]) -> float:
    """Suppose that the cards are played from the bottom, one each time the suit is led."""
    out = len(situation.out[suit])
    weight = WINNER_DANGER[suit] * (QUEEN_OUT_FACTOR if situation.queen_is_out else 1)
    if suit is Suit.HEARTS:
        weight *= situation.prices.heart
    danger, gone = 0.0, 0.0
    for card in held:
        if gone >= out:
            break
        beaten = max(0.0, situation.lower(card) - gone)
        danger += weight * (beaten / (out - gone) + min(1.0, beaten / CANNOT_DUCK)) / 2
        gone += ROUND_SIZE
        weight *= LATER_ROUND
    return danger


def _queen_danger(situation: Situation, spades: list[Card]) -> float:
    if QUEEN_OF_SPADES in spades:
        return QUEEN_DANGER[min(len(spades), len(QUEEN_DANGER)) - 1]
    honours = len(SPADE_HONOURS.intersection(spades)) * situation.queen_is_out
    return honours * HONOUR_DANGER[min(len(spades) - honours, len(HONOUR_DANGER) - 1)]


def _honours_own_danger(situation: Situation, spades: list[Card]) -> float:
    own_points = sum([situation.prices.honours.get(card, 0) for card in spades])
    guards = sum([card < QUEEN_OF_SPADES for card in spades])
    return own_points * STUCK_SHARE[min(guards, len(STUCK_SHARE) - 1)]


def _jack_worth(situation: Situation, diamonds: list[Card]) -> float:
    if situation.has_jack:
        return JACK_WORTH * (JACK_OF_DIAMONDS in diamonds)
    if situation.jack_is_out:
        return CATCHER_WORTH * sum(card > JACK_OF_DIAMONDS for card in diamonds)
    return 0.0
