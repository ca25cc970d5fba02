"""The words that the coach and the table share. Nothing here is ever stored."""

from game.words.cards import card_name, listed, one_of, rank_name, suit_name, the_card, the_cards
from game.words.numbers import count_alone, count_name, tenths
from game.words.translation import gettext, gettext_noop, in_english, ngettext, translate_with

__all__ = [
    "card_name",
    "count_alone",
    "count_name",
    "gettext",
    "gettext_noop",
    "in_english",
    "listed",
    "ngettext",
    "one_of",
    "rank_name",
    "suit_name",
    "tenths",
    "the_card",
    "the_cards",
    "translate_with",
]
