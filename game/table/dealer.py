"""Where cards come from. No source is told the level, the scores or the bots' seed."""

import hmac
import secrets
from collections.abc import Callable
from datetime import date
from functools import partial

from game.engine import DECK, SALT_BYTES, SEATS, Hands, shuffled_hands

Dealer = Callable[[int], tuple[Hands, str]]  # a deal's number -> its hands and its salt


def random_deal(deal_number: int) -> tuple[Hands, str]:
    return shuffled_hands(secrets.SystemRandom()), secrets.token_hex(SALT_BYTES)


def daily_dealer(secret: bytes, day: date) -> Dealer:
    return partial(_daily_deal, secret, day)


def daily_seed(secret: bytes, day: date) -> str:
    return _derive(secret, f"{day} bots")


def _daily_deal(secret: bytes, day: date, deal_number: int) -> tuple[Hands, str]:
    # Sorting by a keyed hash is a fair shuffle that no Python version can change.
    deck = sorted(DECK, key=lambda card: _derive(secret, f"{day} {deal_number} {card}"))
    hands = tuple(frozenset(deck[seat::4]) for seat in SEATS)
    return hands, _derive(secret, f"{day} {deal_number} salt")[: 2 * SALT_BYTES]


def _derive(secret: bytes, label: str) -> str:
    return hmac.digest(secret, label.encode(), "sha256").hex()
