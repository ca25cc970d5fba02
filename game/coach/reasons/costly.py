"""Cards that are dear in themselves: Black Maria's king and ace of spades, and Spot's hearts."""

from game.coach.parts import high_spades
from game.coach.reason import GapPart, Statement
from game.coach.reasons.pair import MovePair
from game.coach.reasons.this_trick import REAL_RISK, SAFE_GUARDS
from game.engine import HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit

LEAST_GAP = 3  # points between two cards' worths, below which rank may matter more


def has_heavy_hearts(pair: MovePair) -> bool:
    return pair.penalty(max(HEARTS)) > 1


def _dear(pair: MovePair) -> Cards:
    """Those of the part that is to be explained."""
    if pair.part is GapPart.HIGH_SPADES:
        return high_spades(pair.view.rules)
    return HEARTS if pair.part is GapPart.HEARTS and has_heavy_hearts(pair) else NO_CARDS


def fact(pair: MovePair) -> Statement | None:
    dear = _dear(pair)
    if not dear:
        return None
    return _passing(pair, dear) if pair.view.is_passing else _now(pair, dear) or _later(pair, dear)


def _is_dearer(pair: MovePair, card: Card, other: Card) -> bool:
    gap = pair.penalty(card) - pair.penalty(other)
    return gap >= LEAST_GAP or (gap > 0 and pair.same_suit and not pair.between)


def _now(pair: MovePair, dear: Cards) -> Statement | None:
    card, other = pair.card, pair.other
    if pair.ducks and not dear.isdisjoint(pair.trick.cards):
        return pair.under("ducks_points", sum(map(pair.penalty, pair.trick.cards)))
    if card in dear and _is_dearer(pair, card, other) and not pair.beats_table(card):
        return Statement("gives_points_away", figures=(pair.penalty(card),))
    if card in dear and _is_dearer(pair, card, other) and pair.is_lead and pair.is_loser(card):
        return Statement("leads_points_away", suit=card.suit, figures=(pair.penalty(card),))
    if other in dear and _is_dearer(pair, other, card) and pair.wins_now(pair.rival) >= REAL_RISK:
        kind = "would_take_its_points" if pair.surely_wins(other) else "could_take_its_points"
        return Statement(kind, figures=(pair.penalty(other),))
    return None


def _later(pair: MovePair, dear: Cards) -> Statement | None:
    card, other = pair.card, pair.other
    if pair.part is not GapPart.HIGH_SPADES or pair.same_suit:
        return None
    held = dear & pair.hand - {card}
    if held and other.suit is Suit.SPADES and not pair.penalty(other) and pair.lower(min(held)):
        return Statement("guards_a_high_spade", frozenset(held))
    is_low_spade = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
    if pair.is_lead and is_low_spade and not held and (out := dear & pair.view.unseen):
        return Statement("smokes_out_high_spades", out)
    return None


def _passing(pair: MovePair, dear: Cards) -> Statement | None:
    given, kept = pair.best.cards - pair.rival.cards, pair.rival.cards - pair.best.cards
    card = max(sorted(given & dear), key=pair.penalty, default=None)
    if (
        card
        and pair.penalty(card) >= max(map(pair.penalty, kept)) + LEAST_GAP
        and pair.looks_dangerous(card)
    ):
        return Statement("passes_points", frozenset({card}), figures=(pair.penalty(card),))
    held = high_spades(pair.view.rules) & dear & pair.hand - pair.best.cards - kept
    own, other = (
        [
            each
            for each in pair.mine[Suit.SPADES]
            if each not in move.cards and not pair.penalty(each)
        ]
        for move in (pair.best, pair.rival)
    )
    if held and len(other) < min(len(own), SAFE_GUARDS + 1):
        return Statement("keeps_a_high_spades_guard", frozenset({min(kept & set(own)), max(held)}))
    return None
