"""Cards that cost much in themselves: Black Maria's king and ace of spades, and Spot's hearts."""

from functools import partial

from game.coach.lessons.terms import Term
from game.coach.parts import costly_cards, high_spades
from game.coach.reason import PENALTIES, Details, GapPart
from game.coach.reasons.pair import MovePair
from game.coach.reasons.rule import Clause, Found, MoveKind, rule
from game.coach.reasons.sources import Source
from game.coach.reasons.thresholds import REAL_RISK, SAFE_GUARDS
from game.engine import HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit
from game.words import gettext_noop

LEAST_GAP = 3  # points between two cards' worths, below which rank may matter more

fact = partial(rule, Clause.FACT, parts=PENALTIES, sources=[Source.COSTLY_CARDS])


def _costly(pair: MovePair) -> Cards:
    """Those of the part that is being explained, or else all, unless the queen is the choice."""
    if of_the_part := costly_cards(pair.view.rules, pair.part):
        return of_the_part
    if QUEEN_OF_SPADES in (pair.card, pair.other):
        return NO_CARDS
    return high_spades(pair.view.rules) | costly_cards(pair.view.rules, GapPart.HEARTS)


def _costs_more(pair: MovePair, card: Card, other: Card) -> bool:
    gap = pair.penalty(card) - pair.penalty(other)
    is_only_by_worth = gap > 0 and pair.same_suit and not pair.between
    return card in _costly(pair) and (gap >= LEAST_GAP or is_only_by_worth)


def _worth(pair: MovePair, card: Card) -> Details:
    return Details(suit=card.suit, figures=(pair.penalty(card),))


@fact(
    priority=950,
    says=gettext_noop(
        "This trick already holds %(number)s points, so stay under %(name)s's %(rank)s."
    ),
    terms=[Term.TRICK],
)
def ducks_points(pair: MovePair) -> Found:
    is_costly = pair.ducks and not _costly(pair).isdisjoint(pair.trick.cards)
    return is_costly and pair.winning_card(sum(map(pair.penalty, pair.trick.cards)))


@fact(
    priority=945,
    says=gettext_noop(
        "%(Card)s is worth %(number)s points and cannot win this trick, so be rid of it now."
    ),
    terms=[Term.TRICK],
)
def gives_points_away(pair: MovePair) -> Found:
    card = pair.card
    return _costs_more(pair, card, pair.other) and not pair.beats_table(card) and _worth(pair, card)


@fact(
    priority=940,
    says=gettext_noop(
        "Every %(one)s still out beats %(card)s, so lead it and someone else takes its %(number)s "
        "points."
    ),
    terms=[Term.LEAD],
)
def leads_points_away(pair: MovePair) -> Found:
    card = pair.card
    is_lost = pair.is_lead and pair.is_loser(card)
    return is_lost and _costs_more(pair, card, pair.other) and _worth(pair, card)


@fact(
    priority=935,
    says=gettext_noop(
        "%(Rival)s is worth %(number)s points and is sure to win this trick: you would take them "
        "yourself."
    ),
    terms=[Term.TRICK],
)
def would_take_its_points(pair: MovePair) -> Found:
    other = pair.other
    return _costs_more(pair, other, pair.card) and pair.surely_wins(other) and _worth(pair, other)


@fact(
    priority=930,
    says=gettext_noop(
        "%(Rival)s is worth %(number)s points and could well win this trick: you would take them "
        "yourself."
    ),
    terms=[Term.TRICK],
)
def could_take_its_points(pair: MovePair) -> Found:
    is_a_risk = _costs_more(pair, pair.other, pair.card) and pair.wins_now(pair.rival) >= REAL_RISK
    return is_a_risk and _worth(pair, pair.other)


def _high_spades(pair: MovePair) -> Cards:
    return _costly(pair) - HEARTS


@fact(
    priority=925,
    says=gettext_noop(
        "Keep %(rival)s as a guard: on a spade lead you can play it instead of %(cards)s, whose "
        "points you could take yourself."
    ),
    terms=[Term.LEAD, Term.GUARD],
)
def guards_a_high_spade(pair: MovePair) -> Found:
    other, held = pair.other, _high_spades(pair) & pair.hand - {pair.card}
    is_a_guard = other.suit is Suit.SPADES and not pair.same_suit and not pair.penalty(other)
    return is_a_guard and bool(held) and pair.lower(min(held)) > 0 and Details(held)


@fact(
    priority=920,
    says=gettext_noop(
        "Lead a low spade to smoke out %(cards)s: %(card)s is too low to catch those points."
    ),
    terms=[Term.LEAD, Term.SMOKE],
)
def smokes_out_high_spades(pair: MovePair) -> Found:
    is_low_spade = pair.card.suit is Suit.SPADES and pair.card < QUEEN_OF_SPADES
    if not (pair.is_lead and is_low_spade) or pair.same_suit or _high_spades(pair) & pair.hand:
        return False
    out = _high_spades(pair) & pair.view.unseen
    return bool(out) and Details(out)


@fact(
    priority=790,
    move=MoveKind.PASS,
    says=gettext_noop(
        "Pass %(cards)s: it is worth %(number)s points, and high enough to win them for you."
    ),
)
def passes_points(pair: MovePair) -> Found:
    card = max(sorted(pair.given & _costly(pair)), key=pair.penalty, default=None)
    if card is None or pair.penalty(card) < max(map(pair.penalty, pair.kept)) + LEAST_GAP:
        return False
    return pair.looks_dangerous(card) and Details(frozenset({card}), figures=(pair.penalty(card),))


@fact(
    priority=785,
    move=MoveKind.PASS,
    says=gettext_noop(
        "Keep the %(lowest_rank)s of spades: it guards your %(rank)s, whose points you could be "
        "forced to take."
    ),
    terms=[Term.GUARD],
)
def keeps_a_high_spades_guard(pair: MovePair) -> Found:
    held = _high_spades(pair) & pair.hand - pair.best.cards - pair.kept
    own, other = (
        {card for card in pair.left(Suit.SPADES, each) if not pair.penalty(card)}
        for each in (pair.best, pair.rival)
    )
    if held and len(other) < min(len(own), SAFE_GUARDS + 1):
        return Details(frozenset({min(pair.kept & own), max(held)}))
    return False
