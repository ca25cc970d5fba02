"""The words that the coach and the table share. Nothing here is ever stored."""

from game.words.cards import card_name, listed, rank_name, suit_name, the_card, the_cards
from game.words.translation import gettext, gettext_noop, ngettext, translate_with

__all__ = [
    "card_name",
    "gettext",
    "gettext_noop",
    "listed",
    "ngettext",
    "rank_name",
    "suit_name",
    "the_card",
    "the_cards",
    "translate_with",
]
