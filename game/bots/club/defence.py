"""Notice a seat that is collecting every point, and take one away from it."""

from game.bots.reading import Reading
from game.engine import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Seat, Suit

# When one seat's haul looks like a moon.
ALARMING_HEARTS = 5
ALARMING_HEARTS_WITH_QUEEN = 2


def moon_threat(reading: Reading) -> Seat | None:
    """The other seat that has taken every point so far, once they are enough to worry about."""
    takers, trick = reading.point_takers(), reading.trick
    if len(takers) != 1 or takers[0] is reading.view.seat:
        return None
    haul = reading.view.taken[takers[0]]
    if trick.cards and trick.winner is takers[0]:
        haul = haul.union(trick.cards)
    enough = ALARMING_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in haul else ALARMING_HEARTS
    return takers[0] if len(haul & HEARTS) >= enough else None


def stop_moon(reading: Reading, shooter: Seat) -> Card | None:
    """A card that works against the moon, or None if ordinary play will do."""
    trick = reading.trick
    if trick.led is None:
        return _sure_heart(reading)
    shooter_may_win = shooter in reading.behind or trick.winner is shooter
    if reading.mine[trick.led]:
        return _follow(reading) if shooter_may_win else None
    return _discard_keeping_stoppers(reading) if shooter_may_win else _give_a_point(reading)


def _sure_heart(reading: Reading) -> Card | None:
    return next(
        (card for card in reading.legal if card in HEARTS and not reading.higher(card)), None
    )


def _follow(reading: Reading) -> Card | None:
    on_table = reading.trick.cards
    if QUEEN_OF_SPADES in on_table or QUEEN_OF_SPADES in reading.legal:
        return None
    highest = reading.legal[-1]
    if not HEARTS.isdisjoint(on_table) and reading.beats_table(highest):
        return highest
    # High cards are what will stop the moon, so they are kept.
    return reading.legal[0]


def _give_a_point(reading: Reading) -> Card | None:
    hearts = reading.mine[Suit.HEARTS]
    return hearts[-1] if hearts and not reading.has_queen else None


def _discard_keeping_stoppers(reading: Reading) -> Card | None:
    """Keep hearts for a trick that the shooter loses, and the cards that could win one."""
    if reading.has_queen:
        return None

    def use(card: Card) -> tuple[bool, bool, int]:
        held = reading.mine[card.suit]
        is_stopper = bool(reading.lower(held[-1])) and reading.higher(held[-1]) < len(held)
        return card in PENALTY_CARDS, is_stopper, card.rank

    return min(reading.legal, key=use)
