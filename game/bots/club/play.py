"""Ordinary play: weigh what a card may cost now against the trouble it would be later."""

from game.bots.reading import SPADE_HONOURS, Reading
from game.engine import QUEEN_OF_SPADES, Card


def safe_play(reading: Reading) -> Card:
    if reading.trick.led is None:
        return min(
            reading.legal,
            key=lambda c: (c is QUEEN_OF_SPADES or c in SPADE_HONOURS, reading.lower(c)),
        )
    losers = [c for c in reading.legal if not reading.beats_table(c)]
    if QUEEN_OF_SPADES in losers:
        return QUEEN_OF_SPADES
    if losers:
        return max(losers, key=lambda c: c.rank)
    return min(reading.legal, key=lambda c: (c is QUEEN_OF_SPADES, c))
