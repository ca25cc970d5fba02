"""The engine's games as look-up tables. A game's number is its place in `GAMES`."""

from collections import Counter

import numpy as np

from game.bots.learned.boards import BIT, CARD_AT, LANE, RANKS, Boards, Ints, board_of, lanes
from game.engine import DECK, Variant

GAMES = tuple(Variant)
NUMBER_OF = {game: number for number, game in enumerate(GAMES)}
CLASSIC = NUMBER_OF[Variant.CLASSIC]


def _unique(game: Variant) -> int:
    kinds = {card: (card.suit, game.penalties.get(card)) for card in DECK}
    alike = Counter(kinds.values())
    return board_of(card for card in DECK if alike[kinds[card]] == 1)


# By game.
PENALTIES: Boards = np.array([board_of(game.penalty_cards) for game in GAMES])
UNIQUE: Boards = np.array([_unique(game) for game in GAMES])  # worth what no card of its suit is
MOON_POINTS: Ints = np.array([game.moon_points for game in GAMES])
JACK_POINTS: Ints = np.array([game.jack_points for game in GAMES])
HAS_PARTNERS = np.array([game.has_partners for game in GAMES])
# How many of the game's points weigh as much as one of the classic game's.
SIZE = (MOON_POINTS / MOON_POINTS[CLASSIC]).astype(np.float32)

# By game and slot.
WORTH: Ints = np.zeros((len(GAMES), len(BIT)), np.int64)
WORTH[:, list(CARD_AT)] = [[game.penalties.get(card, 0) for card in DECK] for game in GAMES]

_IN_LANE = (np.arange(1 << RANKS) >> np.arange(LANE)[:, None]) & 1
_SCORING_SUITS = np.flatnonzero(WORTH.reshape(len(GAMES), 4, LANE).any(axis=(0, 2))).tolist()
# By suit, then by game and lane as one number.
_LANE_WORTH = {
    suit: (WORTH[:, suit * LANE : (suit + 1) * LANE] @ _IN_LANE).astype(np.int16).ravel()
    for suit in _SCORING_SUITS
}


def worth(boards: Boards, games: Ints) -> Ints:
    """The penalty points on each board. The games broadcast against the boards."""
    suits, start = lanes(boards), games << RANKS
    points: Ints = np.zeros((), np.int64)
    for suit, table in _LANE_WORTH.items():
        points = points + table.take(start + suits[..., suit])
    return points


def one_worth(board: int, game: int) -> int:
    points = 0
    for suit, table in _LANE_WORTH.items():
        points += table.item(game << RANKS | board >> suit * LANE & 0x1FFF)
    return points
