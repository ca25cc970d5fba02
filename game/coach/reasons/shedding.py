"""Reasons for a discard, and for shortening a suit."""

from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import HEARTS


def discards_a_winner(now: Situation) -> Statement | None:
    if not (now.is_discard and now.is_high):
        return None
    lower, out = now.lower(now.card), len(now.out[now.suit])
    if lower == out:
        return Statement("discards_a_sure_winner", suit=now.suit)
    return Statement("discards_a_winner", suit=now.suit, figures=(lower, out))


def makes_a_void(now: Situation) -> Statement | None:
    if len(now.mine[now.suit]) == 1 and now.out[now.suit] and not now.invites_discards:
        return Statement("makes_a_void", suit=now.suit)
    return None


def discards_a_heart(now: Situation) -> Statement | None:
    led = now.trick.led
    if now.is_discard and now.card in HEARTS and led:
        return Statement("discards_a_heart", suit=led)
    return None


def shortens_a_suit(now: Situation) -> Statement | None:
    if now.follows or now.invites_discards:
        return None
    if len(now.mine[now.suit]) == 2 and len(now.out[now.suit]) > 2:
        return Statement("shortens_a_suit", suit=now.suit)
    return None


def discards_a_dead_card(now: Situation) -> Statement | None:
    if now.is_discard and not now.out[now.suit]:
        return Statement("discards_a_dead_card", suit=now.suit)
    return None


def discards_from_the_top(now: Situation) -> Statement | None:
    held = now.mine[now.suit]
    if now.is_discard and now.is_top_of(held) and now.lower(held[0]) < now.lower(now.card):
        return Statement("discards_from_the_top", suit=now.suit)
    return None


REASONS = (
    discards_a_winner,
    makes_a_void,
    discards_a_heart,
    shortens_a_suit,
    discards_a_dead_card,
    discards_from_the_top,
)
