"""Cards, suits and lists in plain words, in the language in force when they are asked for."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.engine import Card, Suit
from game.words.grammar import Noun, Several
from game.words.languages import CONTEXT_MARK, Language
from game.words.translation import gettext, language, pgettext_noop

_RANKS = (
    pgettext_noop("rank", "two"),
    pgettext_noop("rank", "three"),
    pgettext_noop("rank", "four"),
    pgettext_noop("rank", "five"),
    pgettext_noop("rank", "six"),
    pgettext_noop("rank", "seven"),
    pgettext_noop("rank", "eight"),
    pgettext_noop("rank", "nine"),
    pgettext_noop("rank", "ten"),
    pgettext_noop("rank", "jack"),
    pgettext_noop("rank", "queen"),
    pgettext_noop("rank", "king"),
    pgettext_noop("rank", "ace"),
)
_SUITS = (
    pgettext_noop("suit", "clubs"),
    pgettext_noop("suit", "diamonds"),
    pgettext_noop("suit", "hearts"),
    pgettext_noop("suit", "spades"),
)
_ONE_OF = (
    pgettext_noop("one card of a suit", "club"),
    pgettext_noop("one card of a suit", "diamond"),
    pgettext_noop("one card of a suit", "heart"),
    pgettext_noop("one card of a suit", "spade"),
)


def _noun(marked: str) -> Noun:
    """Translate a word that was marked by `pgettext_noop`."""
    return Noun(gettext(marked), marked.partition(CONTEXT_MARK)[2])


def rank_name(card: Card) -> str:
    return _noun(_RANKS[card.rank - 2])


def rank_label(card: Card) -> str:
    """The rank as the card's corner shows it."""
    return str(card.rank) if card.rank <= 10 else language().letters[card.rank - 11]


def suit_name(suit: Suit) -> str:
    return _noun(_SUITS[suit])


def one_of(suit: Suit) -> str:
    return _noun(_ONE_OF[suit])


def card_name(card: Card) -> str:
    return _names(card, language())[0]


def the_card(card: Card) -> str:
    return _names(card, language())[1]


@cache
def _names(card: Card, _: Language) -> tuple[Noun, Noun]:
    rank = _noun(_RANKS[card.rank - 2])
    blanks = {"rank": rank, "suit": suit_name(card.suit)}
    # Translators: A card's name, with no article.
    name = Noun(gettext("%(rank)s of %(suit)s") % blanks, rank.kind)
    # Translators: How a card is named in a sentence that asks for no form. Give the subject's.
    return name, Noun(gettext("the %(card)s") % {"card": name}, rank.kind, name)


def the_cards(cards: Iterable[Card]) -> str:
    return listed(map(the_card, sorted(cards)))


def listed(items: Iterable[str]) -> str:
    every = list(items)
    return every[0] if len(every) == 1 else Several(every, _with_and)


def _with_and(items: Sequence[str]) -> str:
    *most, last = items
    return gettext("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last}
