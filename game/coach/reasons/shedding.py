"""Reasons for a discard, and for shortening a suit."""

from game.coach.reasons.situation import Situation
from game.coach.reasons.wording import counted, number, one_of, suit_name
from game.engine import HEARTS


def discards_a_winner(now: Situation) -> str | None:
    if not (now.is_discard and now.is_high):
        return None
    lower, out, one = now.lower(now.card), len(now.out[now.suit]), one_of(now.suit)
    beaten = f"every {one}" if lower == out else f"{number(lower)} of the {counted(out, one)}"
    return f"This beats {beaten} still out, so throw it before it wins a trick you do not want."


def makes_a_void(now: Situation) -> str | None:
    if len(now.mine[now.suit]) == 1 and now.out[now.suit] and not now.invites_discards:
        one = one_of(now.suit)
        return f"This is your last {one}, so you can throw what you like on the next {one} lead."
    return None


def discards_a_heart(now: Situation) -> str | None:
    led = now.trick.led
    if now.is_discard and now.card in HEARTS and led:
        return f"You have no {suit_name(led)}, so this heart is a point for someone else."
    return None


def shortens_a_suit(now: Situation) -> str | None:
    if now.follows or now.invites_discards:
        return None
    if len(now.mine[now.suit]) == 2 and len(now.out[now.suit]) > 2:
        return f"This leaves you one {one_of(now.suit)}, and running out will let you discard."
    return None


def discards_a_dead_card(now: Situation) -> str | None:
    if now.is_discard and not now.out[now.suit]:
        return f"Nobody else has {suit_name(now.suit)}, so this could never lose you the lead."
    return None


def discards_from_the_top(now: Situation) -> str | None:
    held = now.mine[now.suit]
    if now.is_discard and now.is_top_of(held) and now.lower(held[0]) < now.lower(now.card):
        return f"This sheds a top {one_of(now.suit)} and keeps a lower one for ducking."
    return None


REASONS = (
    discards_a_winner,
    makes_a_void,
    discards_a_heart,
    shortens_a_suit,
    discards_a_dead_card,
    discards_from_the_top,
)
