"""Why each card of a pass goes. A rule takes the cards that it can explain, of those left."""

from collections.abc import Iterable
from functools import partial

from game.bots.situation import SPADE_HONOURS
from game.coach.lessons.terms import Term
from game.coach.reason import Details, GapPart
from game.coach.reasons.pair import MovePair
from game.coach.reasons.rule import Clause, Found, MoveKind, rule
from game.coach.reasons.thresholds import A_REAL_TRY, STRAY
from game.engine import QUEEN_OF_SPADES, SUIT_CARDS, Card, Suit
from game.words import gettext_noop, ngettext_noop

HIGH_ENOUGH = 8  # the rank from which a card beats half of its suit

purpose = partial(rule, Clause.PURPOSE, move=MoveKind.PASS)


def _those(some: Iterable[Card], suit: Suit | None = None) -> Found:
    chosen = frozenset(some)
    return bool(chosen) and Details(chosen, suit=suit, figures=(len(chosen),))


def _is_high(card: Card) -> bool:
    """A spade below the queen is a guard, whatever its rank."""
    return card >= QUEEN_OF_SPADES if card.suit is Suit.SPADES else card.rank >= HIGH_ENOUGH


@purpose(
    priority=70,
    says=ngettext_noop(
        "With a moon in mind, pass %(cards)s: it can be beaten.",
        "With a moon in mind, pass %(cards)s: they can be beaten.",
    ),
    terms=[Term.MOON],
)
def goes_for_a_moon(pair: MovePair) -> Found:
    least = STRAY if pair.part is GapPart.OWN_MOON else A_REAL_TRY
    return pair.shoots(pair.best) >= least and _those(filter(pair.higher, pair.unexplained))


@purpose(
    priority=60,
    says=ngettext_noop(
        "Pass %(cards)s to your partner, who may be better able to guard it.",
        "Pass %(cards)s to your partner, who may be better able to guard them.",
    ),
    terms=[Term.GUARD],
)
def goes_to_a_partner(pair: MovePair) -> Found:
    return pair.passes_to_a_partner and _those(filter(_is_high, pair.unexplained))


@purpose(
    priority=50,
    says=gettext_noop("Pass the queen of spades: she is the costliest card to be stuck with."),
)
def goes_as_the_queen(pair: MovePair) -> Found:
    return _those(pair.unexplained & {QUEEN_OF_SPADES})


@purpose(
    priority=40,
    says=ngettext_noop(
        "Pass %(cards)s: it could catch the queen.",
        "Pass %(cards)s: they could catch the queen.",
    ),
)
def goes_as_an_honour(pair: MovePair) -> Found:
    keeps_her = QUEEN_OF_SPADES in pair.hand - pair.best.cards
    return not keeps_her and _those(pair.unexplained & SPADE_HONOURS)


@purpose(priority=30, says=gettext_noop("Pass %(cards)s to empty your %(suit)s."))
def goes_for_a_void(pair: MovePair) -> Found:
    for card in sorted(pair.unexplained):
        if not pair.left(card.suit, pair.best):
            return _those(pair.unexplained & SUIT_CARDS[card.suit], card.suit)
    return False


@purpose(
    priority=20,
    says=ngettext_noop(
        "Pass %(cards)s: it could win a trick with points in it.",
        "Pass %(cards)s: they could win tricks with points in them.",
    ),
    terms=[Term.TRICK],
)
def goes_as_a_winner(pair: MovePair) -> Found:
    return _those(filter(_is_high, pair.unexplained))


@purpose(priority=10, says=gettext_noop("Pass %(cards)s to shorten your %(suit)s."))
def goes_to_shorten_a_suit(pair: MovePair) -> Found:
    suit = min(pair.unexplained).suit
    return _those(pair.unexplained & SUIT_CARDS[suit], suit)
