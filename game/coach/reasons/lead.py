"""After the rival, the seat takes more points on tricks that it has to lead."""

from game.coach.reason import Statement
from game.coach.reasons.duel import Duel
from game.coach.reasons.holding import gets_rid_of_it, is_safe_to_win
from game.engine import QUEEN_OF_SPADES


def fact(duel: Duel) -> Statement | None:
    return _stays_off_it(duel) or _keeps_an_exit(duel)


def takes_it(duel: Duel) -> Statement | None:
    goes_over = duel.beats_table(duel.card) and not duel.beats_table(duel.other)
    return duel.under("takes_the_lead") if goes_over and not duel.has_penalty(duel.card) else None


def _stays_off_it(duel: Duel) -> Statement | None:
    culprit = duel.blame.culprit()
    if not duel.wins_less_often or culprit is None:
        return None
    if duel.ducks:
        return duel.under("stays_off_lead")
    if not duel.is_lead:
        is_lower = duel.higher(duel.card) > duel.higher(duel.other)
        return duel.under("may_be_overtaken") if is_lower else None
    if duel.is_loser(duel.card) and not duel.is_loser(duel.other):
        if culprit is not duel.card and duel.throws_more(culprit):
            return Statement(
                "gives_up_the_lead_to_throw", frozenset({culprit}), suit=duel.card.suit
            )
        return Statement("leads_a_loser", suit=duel.card.suit)
    if duel.height(duel.card) < duel.height(duel.other) and duel.higher(duel.card):
        return duel.standing("gives_up_the_lead", duel.card)
    return None


def _keeps_an_exit(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if card is QUEEN_OF_SPADES:
        return gets_rid_of_it(duel)
    if duel.is_discard and not duel.out[card.suit] and duel.out[other.suit]:
        return Statement("throws_a_dead_card", suit=card.suit)
    if duel.higher(other) > duel.lower(other) and duel.height(other) < duel.height(card):
        if duel.is_lead and duel.surely_wins(card):
            return Statement("cashes_safely_first" if is_safe_to_win(duel) else "cashes_first")
        return duel.standing("keeps_an_exit", other)
    return None
