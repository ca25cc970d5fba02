"""After the rival, the seat takes more points on tricks that it has to lead."""

import numpy as np

from game.coach.reason import Statement
from game.coach.reasons.duel import OFTEN, USUAL, Duel
from game.coach.reasons.holding import cashes, gets_rid_of_it
from game.coach.reasons.this_trick import likelier_loser
from game.engine import DECK, HEARTS, QUEEN_OF_SPADES

MOST_EXITS = 2  # beside the one kept. With more, no one of them is worth a reason.


def fact(duel: Duel) -> Statement | None:
    return _stays_off_it(duel) or _keeps_an_exit(duel)


def exits_for_good(duel: Duel) -> Statement | None:
    own, other = (duel.stays_off_lead(each) for each in (duel.best, duel.rival))
    is_for_good = duel.is_lead and not duel.is_loser(duel.other) and own >= USUAL and other < 1 / 2
    return Statement("exits_for_good") if is_for_good else None


def gives_a_heart_away(duel: Duel) -> Statement | None:
    is_a_gift = duel.card in HEARTS and duel.is_loser(duel.card) and not duel.penalty(duel.other)
    is_sure = (
        duel.is_lead
        and not duel.is_loser(duel.other)
        and duel.side_wins_now(duel.best) <= 1 - USUAL
    )
    return Statement("leads_a_heart_away") if is_a_gift and is_sure else None


def exits_later(duel: Duel) -> Statement | None:
    is_used = duel.loses_later(as_a_lead=True) >= 2 * OFTEN
    return (
        Statement("exits_later")
        if is_used and duel.height(duel.other) < duel.height(duel.card)
        else None
    )


def spends_a_spare_exit(duel: Duel) -> Statement | None:
    """Either lead loses, so the one to keep is the only low card of its suit."""
    if not duel.is_lead or duel.same_suit or not all(map(duel.is_exit, (duel.card, duel.other))):
        return None
    own, other = (sum(map(duel.is_exit, duel.mine[it.suit])) for it in (duel.card, duel.other))
    both_lose = max(duel.wins_now(duel.best), duel.wins_now(duel.rival)) <= 1 - USUAL
    return Statement("spends_a_spare_exit") if both_lose and own > other == 1 else None


def takes_it(duel: Duel) -> Statement | None:
    """Winning a harmless trick, for the sake of leading a singleton."""
    goes_over = duel.beats_table(duel.card) and not duel.beats_table(duel.other)
    if not goes_over or duel.has_penalty(duel.card) or duel.wins_now(duel.best) < 1 / 2:
        return None
    leads = duel.best.tricks[duel.best.takers[:, 0] == duel.seat, 1, duel.seat]
    usual = np.bincount(leads).argmax()
    is_usual = (leads == usual).mean() > 1 / 2 and duel.mine[DECK[usual].suit] == [usual]
    return Statement("takes_the_lead", frozenset({DECK[usual]})) if is_usual else None


def _stays_off_it(duel: Duel) -> Statement | None:
    culprit = duel.blame.culprit()
    if not duel.wins_less_often or culprit is None:
        return None
    if duel.ducks:
        return duel.under("stays_off_lead") if duel.blame.on_lead > 0 else None
    if not duel.is_lead:
        is_lower = duel.higher(duel.card) > duel.higher(duel.other)
        return duel.under("may_be_overtaken") if is_lower else None
    culprit = duel.worst_of(culprit)
    is_a_burden = culprit.suit is not duel.card.suit and duel.height(culprit) >= 1 / 2
    if duel.is_loser(duel.card) and is_a_burden and duel.throws_more(culprit):
        return Statement("gives_up_the_lead_to_throw", frozenset({culprit}), suit=duel.card.suit)
    return likelier_loser(duel)


def _keeps_an_exit(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if card is QUEEN_OF_SPADES or duel.same_suit:
        return gets_rid_of_it(duel)
    if not duel.higher(other) or other is QUEEN_OF_SPADES or len(duel.hand) <= 2:
        return None
    if duel.is_discard and not duel.out[card.suit] and duel.height(other) <= 1 / 2:
        return Statement("throws_a_dead_card", suit=card.suit)
    if not any(map(duel.higher, duel.hand - {other})):
        return Statement("keeps_the_only_exit")
    if found := cashes(duel):
        return found
    if not duel.is_last_exit(other) or duel.is_exit(card):
        return None
    is_scarce = sum(map(duel.is_exit, duel.hand - {other})) <= MOST_EXITS
    return Statement("keeps_an_exit") if is_scarce else None
