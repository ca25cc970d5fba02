"""Notice a seat that is collecting every point, and take one away from it."""

from collections.abc import Iterable

from game.bots.partner import likely_shooter
from game.bots.situation import Situation
from game.engine import HEARTS, Card, Seat, Suit


def moon_threat(situation: Situation) -> Seat | None:
    """The opponent who looks like shooting the moon."""
    view, shooter = situation.view, likely_shooter(situation.view)
    return None if shooter in view.rules.variant.side_of(view.seat) else shooter


def stop_moon(situation: Situation, shooter: Seat) -> Card | None:
    """A card that works against the moon, or None if ordinary play will do."""
    trick = situation.trick
    if trick.led is None:
        return _sure_heart(situation)
    shooter_may_win = shooter in situation.behind or trick.winner is shooter
    if situation.mine[trick.led]:
        return _follow(situation) if shooter_may_win else None
    return _discard_keeping_stoppers(situation) if shooter_may_win else _give_a_point(situation)


def _has_costly_spade(situation: Situation, some: Iterable[Card]) -> bool:
    return not (situation.penalty_cards - HEARTS).isdisjoint(some)


def _sure_heart(situation: Situation) -> Card | None:
    return next(
        (card for card in situation.legal if card in HEARTS and not situation.higher(card)), None
    )


def _follow(situation: Situation) -> Card | None:
    on_table, highest = situation.trick.cards, situation.legal[-1]
    if _has_costly_spade(situation, (*on_table, *situation.legal)):
        return _take_the_last_points(situation)
    if not HEARTS.isdisjoint(on_table) and situation.beats_table(highest):
        return highest
    # High cards are what will stop the moon, so they are kept.
    return situation.legal[0]


def _take_the_last_points(situation: Situation) -> Card | None:
    """A card that takes the last penalty cards, if they cost less than the moon would."""
    view, variant = situation.view, situation.view.rules.variant
    winners = filter(situation.beats_table, reversed(situation.legal))
    card = min(winners, key=lambda each: variant.penalties.get(each, 0), default=None)
    if card is None or not variant.penalty_cards - {card} <= view.played:
        return None
    cost = sum(variant.penalties.get(each, 0) for each in (*view.trick.cards, card))
    # A lone seat loses as much ground by taking half the points as it does to a moon.
    limit = variant.moon_points if variant.has_partners else variant.moon_points / 2
    return card if cost < limit else None


def _give_a_point(situation: Situation) -> Card | None:
    hearts = situation.mine[Suit.HEARTS]
    return hearts[-1] if hearts and not _has_costly_spade(situation, situation.hand) else None


def _discard_keeping_stoppers(situation: Situation) -> Card | None:
    """Keep hearts for a trick that the shooter loses, and the cards that could win one."""
    if situation.has_queen:
        return None

    def usefulness(card: Card) -> tuple[bool, bool, int]:
        held = situation.mine[card.suit]
        is_stopper = bool(situation.lower(held[-1])) and situation.higher(held[-1]) < len(held)
        return card in situation.penalty_cards, is_stopper, card.rank

    return min(situation.legal, key=usefulness)
