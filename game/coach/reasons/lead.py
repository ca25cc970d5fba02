"""After the rival, the seat takes more points on tricks that it has to lead."""

import numpy as np

from game.coach.reason import Statement
from game.coach.reasons.holding import cashes, gets_rid_of_it
from game.coach.reasons.pair import OFTEN, USUAL, MovePair
from game.coach.reasons.this_trick import likelier_loser
from game.engine import DECK, HEARTS, QUEEN_OF_SPADES

MOST_EXITS = 2  # beside the one kept. With more, no one of them is worth a reason.


def fact(pair: MovePair) -> Statement | None:
    return _stays_off_it(pair) or _keeps_an_exit(pair)


def exits_for_good(pair: MovePair) -> Statement | None:
    own, other = (pair.stays_off_lead(each) for each in (pair.best, pair.rival))
    is_for_good = pair.is_lead and not pair.is_loser(pair.other) and own >= USUAL and other < 1 / 2
    return Statement("exits_for_good") if is_for_good else None


def gives_a_heart_away(pair: MovePair) -> Statement | None:
    is_a_gift = pair.card in HEARTS and pair.is_loser(pair.card) and not pair.penalty(pair.other)
    is_sure = (
        pair.is_lead
        and not pair.is_loser(pair.other)
        and pair.side_wins_now(pair.best) <= 1 - USUAL
    )
    return Statement("leads_a_heart_away") if is_a_gift and is_sure else None


def exits_later(pair: MovePair) -> Statement | None:
    is_used = pair.loses_later(as_a_lead=True) >= 2 * OFTEN
    return (
        Statement("exits_later")
        if is_used and pair.height(pair.other) < pair.height(pair.card)
        else None
    )


def spends_a_spare_exit(pair: MovePair) -> Statement | None:
    """Either lead loses, so the one to keep is the only low card of its suit."""
    if not pair.is_lead or pair.same_suit or not all(map(pair.is_exit, (pair.card, pair.other))):
        return None
    own, other = (sum(map(pair.is_exit, pair.mine[it.suit])) for it in (pair.card, pair.other))
    both_lose = max(pair.wins_now(pair.best), pair.wins_now(pair.rival)) <= 1 - USUAL
    return Statement("spends_a_spare_exit") if both_lose and own > other == 1 else None


def takes_it(pair: MovePair) -> Statement | None:
    """Winning a harmless trick, for the sake of leading a singleton."""
    goes_over = pair.beats_table(pair.card) and not pair.beats_table(pair.other)
    if not goes_over or pair.has_penalty(pair.card) or pair.wins_now(pair.best) < 1 / 2:
        return None
    leads = pair.best.tricks[pair.best.takers[:, 0] == pair.seat, 1, pair.seat]
    usual = np.bincount(leads).argmax()
    is_usual = (leads == usual).mean() > 1 / 2 and pair.mine[DECK[usual].suit] == [usual]
    return Statement("takes_the_lead", frozenset({DECK[usual]})) if is_usual else None


def _stays_off_it(pair: MovePair) -> Statement | None:
    culprit = pair.blame.culprit()
    if not pair.wins_less_often or culprit is None:
        return None
    if pair.ducks:
        return pair.under("stays_off_lead") if pair.blame.on_lead > 0 else None
    if not pair.is_lead:
        is_lower = pair.higher(pair.card) > pair.higher(pair.other)
        return pair.under("may_be_overtaken") if is_lower else None
    culprit = pair.worst_of(culprit)
    is_a_burden = culprit.suit is not pair.card.suit and pair.height(culprit) >= 1 / 2
    if pair.is_loser(pair.card) and is_a_burden and pair.throws_more(culprit):
        return Statement("gives_up_the_lead_to_throw", frozenset({culprit}), suit=pair.card.suit)
    return likelier_loser(pair)


def _keeps_an_exit(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if card is QUEEN_OF_SPADES or pair.same_suit:
        return gets_rid_of_it(pair)
    if not pair.higher(other) or other is QUEEN_OF_SPADES or len(pair.hand) <= 2:
        return None
    if pair.is_discard and not pair.out[card.suit] and pair.height(other) <= 1 / 2:
        return Statement("throws_a_dead_card", suit=card.suit)
    if not any(map(pair.higher, pair.hand - {other})):
        return Statement("keeps_the_only_exit")
    if found := cashes(pair):
        return found
    if not pair.is_last_exit(other) or pair.is_exit(card):
        return None
    is_scarce = sum(map(pair.is_exit, pair.hand - {other})) <= MOST_EXITS
    return Statement("keeps_an_exit") if is_scarce else None
