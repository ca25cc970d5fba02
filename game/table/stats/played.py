"""The player's last hands, each with the link to its review and what that review found."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine import Variant
from game.table.helped import NO_HELP, Helped
from game.table.timestamps import TimestampMs

PLAYED_KEPT = 100
MOST_TENTHS = 9999


class Findings(NamedTuple):
    accuracy: int | None  # per cent, if there was anything to rate
    losses: tuple[
        tuple[str, int], ...
    ] = ()  # each error's theme, and its tenths of a classic point


class PlayedHand(NamedTuple):
    link: str
    at: TimestampMs
    match: str  # a key
    kind: str  # of table
    level: str
    number: int  # in its match
    score: int
    total: int
    place: int = 0  # from 1 to 4, if this hand ended the match
    helped: Helped = NO_HELP
    findings: Findings | None = None
    game: Variant = Variant.CLASSIC


def joined_hands(hands: Iterable[PlayedHand]) -> tuple[PlayedHand, ...]:
    """Each once, oldest first, from the copy that has been reviewed."""
    distinct: dict[str, PlayedHand] = {}
    for hand in hands:
        if (twin := distinct.setdefault(hand.link, hand)) != hand:
            distinct[hand.link] = max(hand, twin, key=_rank)
    return tuple(sorted(distinct.values(), key=lambda hand: (hand.at, hand.link))[-PLAYED_KEPT:])


def _rank(hand: PlayedHand) -> tuple[bool, TimestampMs, str]:
    return hand.findings is not None, -hand.at, repr(hand)
