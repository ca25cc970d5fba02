"""Which hands the player finished lately, so that a review knows them after their match is gone."""

from typing import NamedTuple

from game.engine import Deal, Seat, format_deal
from game.table.stats.moments import KEY_LENGTH, Moment, key_of

HANDS_KEPT = 32  # two long matches


def key_of_hand(deal: Deal, seat: Seat) -> str:
    """Of the play as well as the cards, which a daily deal or a challenge gives to others too."""
    return key_of(f"{seat.letter} {format_deal(deal)}")


class OwnHands(NamedTuple):
    """One short text with one span of time, because every tap carries the session."""

    first: Moment
    last: Moment
    text: str  # the keys run together, oldest first

    @property
    def keys(self) -> list[str]:
        return [self.text[at : at + KEY_LENGTH] for at in range(0, len(self.text), KEY_LENGTH)]

    def then(self, later: "OwnHands") -> "OwnHands":
        newer = later.keys
        keys = [key for key in self.keys if key not in newer] + newer
        text = "".join(keys[-HANDS_KEPT:])
        return OwnHands(min(self.first, later.first), max(self.last, later.last), text)
