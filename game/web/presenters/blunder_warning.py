"""A word in time. It names a cost and no better card, which would be a hint."""

from typing import Any

from game.table.solo_state import BlunderWarning
from game.words import gettext, ngettext, rank_label, the_card


def present_warning(warning: BlunderWarning) -> dict[str, Any]:
    card, cost = warning.card, warning.cost
    if warning.for_the_match:
        status = gettext("That cuts your chance of the match by about %d in 100. Play it anyway?")
    else:
        status = ngettext(
            "That costs about %d point. Play it anyway?",
            "That costs about %d points. Play it anyway?",
            cost,
        )
    return {
        "status": status % cost,
        "tone": "advice",
        "suggestion": gettext("The coach held back %s.") % the_card(card),
        "advised": [(rank_label(card), card.suit.letter)],
        "held_back": card.code,
    }
