"""What the coach says at the table: a hint, or a warning about a card."""

from dataclasses import replace

from game.coach import Reason, word_reason
from game.table.solo_state import BlunderWarning
from game.web.presenters.screen import CoachLine, Screen
from game.web.presenters.table import ScreenInput
from game.words import gettext, ngettext, rank_label, the_card, the_cards


def with_hint(screen: Screen, given: ScreenInput, reason: Reason) -> Screen:
    suggestion = gettext("Pass %s.") if given.game.deal.is_passing else gettext("Play %s.")
    line = CoachLine(
        suggestion % the_cards(given.advised),
        [(rank_label(card), card.suit.letter) for card in sorted(given.advised)],
        word_reason(reason, given.viewer.names),
    )
    return replace(screen, coach=line)


def with_warning(screen: Screen, warning: BlunderWarning) -> Screen:
    """It names a cost but no better card, which would be a hint."""
    card, cost = warning.card, warning.cost
    if warning.for_the_match:
        text = gettext("That cuts your chance of the match by about %d in 100. Play it anyway?")
    else:
        text = ngettext(
            "That costs about %d point. Play it anyway?",
            "That costs about %d points. Play it anyway?",
            cost,
        )
    line = CoachLine(
        gettext("The coach held back %s.") % the_card(card),
        [(rank_label(card), card.suit.letter)],
        text % cost,
        held_back=card.code,
    )
    return replace(screen, coach=line)
