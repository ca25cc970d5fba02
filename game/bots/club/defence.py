"""Notice a seat that is collecting every point, and take one away from it."""

from collections.abc import Iterable

from game.bots.partner import likely_shooter
from game.bots.reading import Reading
from game.engine import HEARTS, Card, Seat, Suit


def moon_threat(reading: Reading) -> Seat | None:
    """The opponent who looks like shooting the moon."""
    view, shooter = reading.view, likely_shooter(reading.view)
    return None if shooter in view.rules.game.side_of(view.seat) else shooter


def stop_moon(reading: Reading, shooter: Seat) -> Card | None:
    """A card that works against the moon, or None if ordinary play will do."""
    trick = reading.trick
    if trick.led is None:
        return _sure_heart(reading)
    shooter_may_win = shooter in reading.behind or trick.winner is shooter
    if reading.mine[trick.led]:
        return _follow(reading) if shooter_may_win else None
    return _discard_keeping_stoppers(reading) if shooter_may_win else _give_a_point(reading)


def _has_costly_spade(reading: Reading, some: Iterable[Card]) -> bool:
    return not (reading.penalty_cards - HEARTS).isdisjoint(some)


def _sure_heart(reading: Reading) -> Card | None:
    return next(
        (card for card in reading.legal if card in HEARTS and not reading.higher(card)), None
    )


def _follow(reading: Reading) -> Card | None:
    on_table = reading.trick.cards
    if _has_costly_spade(reading, (*on_table, *reading.legal)):
        return None
    highest = reading.legal[-1]
    if not HEARTS.isdisjoint(on_table) and reading.beats_table(highest):
        return highest
    # High cards are what will stop the moon, so they are kept.
    return reading.legal[0]


def _give_a_point(reading: Reading) -> Card | None:
    hearts = reading.mine[Suit.HEARTS]
    return hearts[-1] if hearts and not _has_costly_spade(reading, reading.hand) else None


def _discard_keeping_stoppers(reading: Reading) -> Card | None:
    """Keep hearts for a trick that the shooter loses, and the cards that could win one."""
    if reading.has_queen:
        return None

    def use(card: Card) -> tuple[bool, bool, int]:
        held = reading.mine[card.suit]
        is_stopper = bool(reading.lower(held[-1])) and reading.higher(held[-1]) < len(held)
        return card in reading.penalty_cards, is_stopper, card.rank

    return min(reading.legal, key=use)
