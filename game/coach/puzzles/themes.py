"""What a decision is about."""

from enum import StrEnum

from game.coach.reason import GapPart, Reason
from game.engine import QUEEN_OF_SPADES, SeatView

ENDGAME_CARDS = 4  # in hand, or fewer


class Theme(StrEnum):
    PASS = "pass"
    QUEEN = "queen"
    LEAD = "lead"  # what to lead, and whether to win the trick and so the lead
    DISCARDS = "discards"
    SHOOTING = "shooting"
    STOPPING = "stopping"
    ENDGAME = "endgame"
    MATCH = "match"


_BY_PART = {
    GapPart.MATCH: Theme.MATCH,
    GapPart.OWN_MOON: Theme.SHOOTING,
    GapPart.OTHER_MOON: Theme.STOPPING,
}


def theme_of(view: SeatView, reason: Reason) -> Theme:
    """For any decision. `why` is the coach's reason for its best move, and may be empty."""
    if view.is_passing:
        return Theme.PASS
    if reason.part in _BY_PART:
        return _BY_PART[reason.part]
    if len(view.hand) <= ENDGAME_CARDS:
        return Theme.ENDGAME
    follows = any(card.suit is view.trick.led for card in view.hand)
    # Most large gaps are the queen's in the end, so a lead or a discard must also name a big spade.
    names_her = any(card >= QUEEN_OF_SPADES for card in reason.best | reason.rival)
    if reason.part is GapPart.QUEEN and (follows or names_her):
        return Theme.QUEEN
    return Theme.LEAD if follows or view.trick.led is None else Theme.DISCARDS
