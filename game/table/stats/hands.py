"""Which hands the player finished lately, so that a review knows them after their match is gone."""

from itertools import dropwhile
from typing import NamedTuple

from game.engine import Deal, Seat, format_deal
from game.table.helped import NO_HELP, Helped
from game.table.stats.moments import KEY_LENGTH, key_of
from game.table.timestamps import TimestampMs

HANDS_KEPT = 32  # two long matches
HELP_LENGTH = 4  # hex digits


def key_of_hand(deal: Deal, seat: Seat) -> str:
    """Of the play as well as the cards, which a daily deal or a challenge gives to others too."""
    return key_of(f"{seat.letter} {format_deal(deal)}")


class OwnHands(NamedTuple):
    """One short text with one span of time, because every tap carries the session."""

    first: TimestampMs
    last: TimestampMs
    text: str  # the keys run together, oldest first
    helped: str = ""  # each hand's help likewise, from the first that had any

    @classmethod
    def from_help(
        cls, first: TimestampMs, last: TimestampMs, by_key: dict[str, Helped]
    ) -> "OwnHands":
        kept = list(by_key)[-HANDS_KEPT:]
        helped = dropwhile(lambda each: each == NO_HELP, map(by_key.__getitem__, kept))
        return cls(first, last, "".join(kept), "".join(f"{n:0{HELP_LENGTH}x}" for n in helped))

    @property
    def keys(self) -> list[str]:
        return [self.text[at : at + KEY_LENGTH] for at in range(0, len(self.text), KEY_LENGTH)]

    @property
    def help_by_key(self) -> dict[str, Helped]:
        digits = self.helped.zfill(HELP_LENGTH * len(self.keys))
        return {
            key: int(digits[HELP_LENGTH * at :][:HELP_LENGTH], 16)
            for at, key in enumerate(self.keys)
        }

    def then(self, later: "OwnHands") -> "OwnHands":
        by_key = self.help_by_key
        for key, helped in later.help_by_key.items():
            by_key[key] = by_key.pop(key, NO_HELP) | helped
        return self.from_help(min(self.first, later.first), max(self.last, later.last), by_key)
