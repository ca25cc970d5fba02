"""Notice a seat that is collecting every point, and take one away from it."""

from game.bots.reading import Reading
from game.engine import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Seat, Suit

# When one seat's haul looks like a moon. Set by duels against the shooter and against itself.
ALARMING_HEARTS = 5
ALARMING_HEARTS_WITH_QUEEN = 2


def moon_threat(reading: Reading) -> Seat | None:
    """The other seat that has taken every point so far, once they are enough to worry about."""
    takers = reading.point_takers()
    if len(takers) != 1 or takers[0] is reading.view.seat:
        return None
    haul = reading.view.taken[takers[0]]
    enough = ALARMING_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in haul else ALARMING_HEARTS
    return takers[0] if len(haul & HEARTS) >= enough else None


def stop_moon(reading: Reading, shooter: Seat) -> Card | None:
    """A card that works against the moon, or None if ordinary play will do."""
    led = reading.trick.led
    if led is None:
        return _lead_a_sure_heart(reading)
    if reading.mine[led]:
        return _follow(reading, shooter)
    return _discard(reading, shooter)


def _lead_a_sure_heart(reading: Reading) -> Card | None:
    return next((c for c in reading.legal if c in HEARTS and not reading.higher(c)), None)


def _follow(reading: Reading, shooter: Seat) -> Card | None:
    trick = reading.trick
    if shooter not in reading.behind and trick.winner is not shooter:
        return None
    winners = [c for c in reading.legal if reading.beats_table(c) and c is not QUEEN_OF_SPADES]
    if winners and not PENALTY_CARDS.isdisjoint(trick.cards) and QUEEN_OF_SPADES not in trick.cards:
        return winners[-1]
    # High cards are what will stop the moon, so they are kept.
    return reading.legal[0] if QUEEN_OF_SPADES not in reading.legal else None


def _discard(reading: Reading, shooter: Seat) -> Card | None:
    hearts = reading.mine[Suit.HEARTS]
    if shooter not in reading.behind and reading.trick.winner is not shooter:
        return hearts[-1] if hearts and not reading.has_queen else None
    if reading.has_queen:
        return None
    stoppers = {suit[-1] for suit in reading.mine if suit}
    spare = [card for card in reading.legal if card not in stoppers]
    return (
        max(spare, key=reading.lower)
        if spare
        else min(reading.legal, key=lambda c: (c in HEARTS, -reading.higher(c)))
    )
