"""Where a gap arises, which decides the rules that are asked first for its cause."""

from enum import Enum, auto

import numpy as np

from game.coach.parts import costly_cards
from game.coach.reason import PENALTIES
from game.coach.reasons.pair import MovePair
from game.engine import Suit

LEAST_SHARE = 0.25  # of a part, that a source must hold to be named as its cause
# Points taken on lead are also some card's points, and the card is the plainer thing to name.
LEAD_DISCOUNT = 0.8


class Source(Enum):
    """Where the extra points that the rival takes can arise."""

    THIS_TRICK = auto()
    BEING_ON_LEAD = auto()  # in later tricks that the seat has to lead
    PLAYED_SUIT = auto()  # in later tricks won by a card of the better card's suit
    RIVAL_SUIT = auto()  # or of the rival's
    OTHER_SUITS = auto()  # or of any suit but the better card's
    COSTLY_CARDS = auto()  # from cards that are worth much in themselves
    PARTNER = auto()  # in a partner's tricks. These are not traced, and always come first.


def source_weights(pair: MovePair) -> dict[Source, float]:
    """The points that the deals trace to each source, or 0 if those are too few to name."""
    weights = dict.fromkeys(Source, 0.0) | {Source.PARTNER: np.inf}
    if not pair.is_traced or pair.part not in PENALTIES:
        return weights
    if costly_cards(pair.view.rules, pair.part):
        weights[Source.COSTLY_CARDS] = np.inf
    blame, suit = pair.blame, pair.card.suit
    least = LEAST_SHARE * blame.total
    traced = {
        Source.THIS_TRICK: blame.now,
        Source.BEING_ON_LEAD: LEAD_DISCOUNT * blame.on_lead,
        Source.PLAYED_SUIT: blame.of_suit(suit),
        Source.RIVAL_SUIT: blame.of_suit(pair.other.suit),
        Source.OTHER_SUITS: max(blame.of_suit(each) for each in Suit if each is not suit),
    }
    weights |= {source: points for source, points in traced.items() if points > least > 0}
    if pair.follows and pair.card > pair.other and blame.now <= least:
        # Whichever card pays for it later, the one difference is the lower card that is kept.
        weights[Source.PLAYED_SUIT] = np.inf
    if pair.is_lead and not pair.out[pair.other.suit] and blame.now > 0:
        # A lead that nobody can follow costs this trick and the next lead for the same reason.
        weights[Source.THIS_TRICK] = np.inf
    return weights
