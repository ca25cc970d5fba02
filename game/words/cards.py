"""Cards, suits and lists in plain words, in the language in force when they are asked for."""

from collections.abc import Iterable

from game.engine import Card, Suit
from game.words.translation import gettext, gettext_noop

_RANKS = (
    gettext_noop("two"),
    gettext_noop("three"),
    gettext_noop("four"),
    gettext_noop("five"),
    gettext_noop("six"),
    gettext_noop("seven"),
    gettext_noop("eight"),
    gettext_noop("nine"),
    gettext_noop("ten"),
    gettext_noop("jack"),
    gettext_noop("queen"),
    gettext_noop("king"),
    gettext_noop("ace"),
)
_SUITS = (
    gettext_noop("clubs"),
    gettext_noop("diamonds"),
    gettext_noop("hearts"),
    gettext_noop("spades"),
)
_ONE_OF = (
    gettext_noop("club"),
    gettext_noop("diamond"),
    gettext_noop("heart"),
    gettext_noop("spade"),
)


def rank_name(card: Card) -> str:
    return gettext(_RANKS[card.rank - 2])


def suit_name(suit: Suit) -> str:
    return gettext(_SUITS[suit])


def one_of(suit: Suit) -> str:
    return gettext(_ONE_OF[suit])


def card_name(card: Card) -> str:
    words = {"rank": rank_name(card), "suit": suit_name(card.suit)}
    return gettext("%(rank)s of %(suit)s") % words


def the_card(card: Card) -> str:
    return gettext("the %(card)s") % {"card": card_name(card)}


def the_cards(cards: Iterable[Card]) -> str:
    return listed(map(the_card, sorted(cards)))


def listed(items: Iterable[str]) -> str:
    *most, last = items
    if not most:
        return last
    return gettext("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last}
