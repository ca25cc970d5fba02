"""The engine's variants as look-up tables. A variant's number is its place in `VARIANTS`."""

from collections import Counter

import numpy as np

from game.bots.learned.boards import BIT, CARD_AT, LANE, RANKS, Boards, Ints, board_of, lanes
from game.engine import DECK, Variant

VARIANTS = tuple(Variant)
NUMBER_OF = {variant: number for number, variant in enumerate(VARIANTS)}
CLASSIC = NUMBER_OF[Variant.CLASSIC]


def _unique(variant: Variant) -> int:
    kinds = {card: (card.suit, variant.penalties.get(card)) for card in DECK}
    alike = Counter(kinds.values())
    return board_of(card for card in DECK if alike[kinds[card]] == 1)


# By variant.
PENALTIES: Boards = np.array([board_of(variant.penalty_cards) for variant in VARIANTS])
UNIQUE: Boards = np.array(
    [_unique(variant) for variant in VARIANTS]
)  # worth what no card of its suit is
MOON_POINTS: Ints = np.array([variant.moon_points for variant in VARIANTS])
JACK_POINTS: Ints = np.array([variant.jack_points for variant in VARIANTS])
HAS_PARTNERS = np.array([variant.has_partners for variant in VARIANTS])
# How many of the variant's points weigh as much as one of the classic game's.
SIZE = (MOON_POINTS / MOON_POINTS[CLASSIC]).astype(np.float32)

# By variant and slot.
WORTH: Ints = np.zeros((len(VARIANTS), len(BIT)), np.int64)
WORTH[:, list(CARD_AT)] = [
    [variant.penalties.get(card, 0) for card in DECK] for variant in VARIANTS
]

_IN_LANE = (np.arange(1 << RANKS) >> np.arange(LANE)[:, None]) & 1
_SCORING_SUITS = np.flatnonzero(WORTH.reshape(len(VARIANTS), 4, LANE).any(axis=(0, 2))).tolist()
# By suit, then by variant and lane as one number.
_LANE_WORTH = {
    suit: (WORTH[:, suit * LANE : (suit + 1) * LANE] @ _IN_LANE).astype(np.int16).ravel()
    for suit in _SCORING_SUITS
}


def worth(boards: Boards, variants: Ints) -> Ints:
    """The penalty points on each board. The variants broadcast against the boards."""
    suits, start = lanes(boards), variants << RANKS
    points: Ints = np.zeros((), np.int64)
    for suit, table in _LANE_WORTH.items():
        points = points + table.take(start + suits[..., suit])
    return points


def one_worth(board: int, variant: int) -> int:
    points = 0
    for suit, table in _LANE_WORTH.items():
        points += table.item(variant << RANKS | board >> suit * LANE & 0x1FFF)
    return points
