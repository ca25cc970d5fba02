"""Cards that are dear in themselves: Black Maria's king and ace of spades, and Spot's hearts."""

from game.coach.parts import high_spades
from game.coach.reason import Part, Statement
from game.coach.reasons.duel import Duel
from game.coach.reasons.this_trick import REAL_RISK, SAFE_GUARDS
from game.engine import HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit

LEAST_GAP = 3  # points between two cards' worths, below which rank may matter more


def has_heavy_hearts(duel: Duel) -> bool:
    return duel.penalty(max(HEARTS)) > 1


def _dear(duel: Duel) -> Cards:
    """Those of the part that is to be explained."""
    if duel.part is Part.HIGH_SPADES:
        return high_spades(duel.view.rules)
    return HEARTS if duel.part is Part.HEARTS and has_heavy_hearts(duel) else NO_CARDS


def fact(duel: Duel) -> Statement | None:
    dear = _dear(duel)
    if not dear:
        return None
    return _passing(duel, dear) if duel.view.is_passing else _now(duel, dear) or _later(duel, dear)


def _is_dearer(duel: Duel, card: Card, other: Card) -> bool:
    gap = duel.penalty(card) - duel.penalty(other)
    return gap >= LEAST_GAP or (gap > 0 and duel.same_suit and not duel.between)


def _now(duel: Duel, dear: Cards) -> Statement | None:
    card, other = duel.card, duel.other
    if duel.ducks and not dear.isdisjoint(duel.trick.cards):
        return duel.under("ducks_points", sum(map(duel.penalty, duel.trick.cards)))
    if card in dear and _is_dearer(duel, card, other) and not duel.beats_table(card):
        return Statement("gives_points_away", figures=(duel.penalty(card),))
    if card in dear and _is_dearer(duel, card, other) and duel.is_lead and duel.is_loser(card):
        return Statement("leads_points_away", suit=card.suit, figures=(duel.penalty(card),))
    if other in dear and _is_dearer(duel, other, card) and duel.wins_now(duel.rival) >= REAL_RISK:
        kind = "would_take_its_points" if duel.surely_wins(other) else "could_take_its_points"
        return Statement(kind, figures=(duel.penalty(other),))
    return None


def _later(duel: Duel, dear: Cards) -> Statement | None:
    card, other = duel.card, duel.other
    if duel.part is not Part.HIGH_SPADES or duel.same_suit:
        return None
    held = dear & duel.hand - {card}
    if held and other.suit is Suit.SPADES and not duel.penalty(other) and duel.lower(min(held)):
        return Statement("guards_a_high_spade", frozenset(held))
    is_low_spade = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
    if duel.is_lead and is_low_spade and not held and (out := dear & duel.view.unseen):
        return Statement("smokes_out_high_spades", out)
    return None


def _passing(duel: Duel, dear: Cards) -> Statement | None:
    given, kept = duel.best.cards - duel.rival.cards, duel.rival.cards - duel.best.cards
    card = max(sorted(given & dear), key=duel.penalty, default=None)
    if (
        card
        and duel.penalty(card) >= max(map(duel.penalty, kept)) + LEAST_GAP
        and duel.looks_dangerous(card)
    ):
        return Statement("passes_points", frozenset({card}), figures=(duel.penalty(card),))
    held = high_spades(duel.view.rules) & dear & duel.hand - duel.best.cards - kept
    own, other = (
        [
            each
            for each in duel.mine[Suit.SPADES]
            if each not in move.cards and not duel.penalty(each)
        ]
        for move in (duel.best, duel.rival)
    )
    if held and len(other) < min(len(own), SAFE_GUARDS + 1):
        return Statement("keeps_a_high_spades_guard", frozenset({min(kept & set(own)), max(held)}))
    return None
