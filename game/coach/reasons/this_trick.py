"""The rival takes more points in the trick under way."""

from dataclasses import replace

from game.coach.parts import taken
from game.coach.reason import GapPart, Statement
from game.coach.reasons import counting
from game.coach.reasons.pair import NOTABLE, MovePair
from game.engine import HEARTS, QUEEN_OF_SPADES, Suit

FEW_OUT = 2  # cards of a suit for each seat still to play, at which a void is a real risk
REAL_RISK = 0.25  # of winning the trick, below which a lead is not warned against
SOME_RISK = 0.12  # the same, beside a lead that cannot win
SAFE_GUARDS = 3


def fact(pair: MovePair) -> Statement | None:
    is_ours_anyway = pair.side_wins_now(pair.best) >= pair.side_wins_now(pair.rival)
    if not pair.beats_table(pair.other) or (pair.view.partner is not None and is_ours_anyway):
        return None
    return _the_queen(pair) or (_leading(pair) if pair.is_lead else _following(pair))


def smokes_her_out(pair: MovePair) -> Statement | None:
    is_low_spade = pair.card.suit is Suit.SPADES and pair.card < QUEEN_OF_SPADES
    if not (pair.is_lead and pair.queen_is_out and is_low_spade) or pair.same_suit:
        return None
    spades = pair.mine[Suit.SPADES]
    if len(pair.out[Suit.SPADES]) == 1:
        return Statement("forces_her_out")
    # With a spade above her, each lead strips this hand's own guards too.
    is_risky = spades[-1] > QUEEN_OF_SPADES and pair.her_guards(spades) <= SAFE_GUARDS + 1
    if is_risky and not _lowers_her_risk(pair):
        return None
    if QUEEN_OF_SPADES in pair.view.passed:
        return Statement(
            "smokes_out_a_passed_queen", seats=(pair.view.passing.recipient(pair.seat),)
        )
    return Statement("smokes_her_out")


def _lowers_her_risk(pair: MovePair) -> bool:
    own, other = (taken(pair.view, it, GapPart.QUEEN).any(axis=1) for it in (pair.best, pair.rival))
    return bool(own.mean() + 2 * NOTABLE < other.mean())


def _the_queen(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if pair.part is not GapPart.QUEEN:
        return None
    if QUEEN_OF_SPADES in pair.trick.cards and pair.ducks:
        return pair.under("ducks_her")
    if other is QUEEN_OF_SPADES and not pair.is_lead:
        return Statement("holds_her_back")
    if other is QUEEN_OF_SPADES and pair.wins_now(pair.rival) >= REAL_RISK:
        return Statement("does_not_lead_her")
    may_fall = pair.queen_may_fall
    if may_fall and other > QUEEN_OF_SPADES and (card < QUEEN_OF_SPADES or pair.ducks):
        return Statement("stays_below_her")
    may_be_thrown = may_fall and card.suit is not Suit.SPADES and pair.points_may_fall(card.suit)
    if may_be_thrown and pair.ducks and not pair.throwers(card.suit):
        return pair.under("ducks_a_thrown_queen")
    return None


def _following(pair: MovePair) -> Statement | None:
    suit = pair.card.suit
    if not pair.ducks:
        is_lower = pair.higher(pair.card) > pair.higher(pair.other) and pair.wins_less_often
        return pair.under("may_be_overtaken") if is_lower else None
    hearts = len(HEARTS.intersection(pair.trick.cards))
    if hearts and (pair.part is GapPart.HEARTS or not pair.points_may_fall(suit)):
        return pair.under("ducks_hearts", hearts)
    if not pair.points_may_fall(suit):
        return None
    if void := pair.throwers(suit):
        return replace(pair.under("ducks_before_a_void"), seats=(pair.trick.winner, void[0]))
    if len(pair.out[suit]) <= FEW_OUT * len(pair.behind) + 1:
        return pair.under("ducks_a_short_suit", len(pair.out[suit]))
    return pair.under("ducks")


def _leading(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    own_out, other_out = len(pair.out[card.suit]), len(pair.out[other.suit])
    if not other_out and own_out and pair.points_may_fall(other.suit):
        if pair.penalty(card) and pair.surely_wins(card):
            return _cashes_above_an_exit(pair)
        return Statement("avoids_a_dead_suit", suit=other.suit)
    if pair.is_loser(other):
        return None
    if found := counting.avoids_the_holder(pair):
        return found
    void = pair.throwers(other.suit)
    is_likely = pair.lower(other) >= pair.higher(other)  # that the rival wins the trick
    is_a_risk = pair.wins_now(pair.rival) >= REAL_RISK
    is_clean = card not in pair.penalty_cards and not pair.void_behind(card.suit)
    is_safer = is_clean and (is_likely or pair.is_loser(card))
    if void and other_out and not pair.same_suit and is_safer and is_a_risk:
        return Statement("avoids_a_void", seats=(void[0],), suit=other.suit)
    if pair.part is GapPart.QUEEN and (smoking := smokes_her_out(pair)):
        return smoking
    if pair.is_loser(card):
        return _leads_a_loser(pair)
    if (
        other in HEARTS
        and card not in HEARTS
        and pair.part is GapPart.HEARTS
        and is_a_risk
        and other_out
    ):
        return Statement("avoids_a_heart_lead")
    if found := likelier_loser(pair):
        return found
    is_unknown = not (pair.void_behind(card.suit) or pair.void_behind(other.suit))
    if (
        own_out > other_out
        and is_unknown
        and is_a_risk
        and is_clean
        and not pair.is_exit(other)
        and pair.points_may_fall(other.suit)
    ):
        return Statement("leads_a_longer_suit", figures=(own_out, other_out))
    return None


def _leads_a_loser(pair: MovePair) -> Statement | None:
    if pair.surely_wins(pair.other):
        return Statement("leads_a_loser_not_a_winner", suit=pair.card.suit)
    is_a_risk = pair.wins_now(pair.rival) >= SOME_RISK
    return Statement("leads_a_loser", suit=pair.card.suit) if is_a_risk else None


def _cashes_above_an_exit(pair: MovePair) -> Statement | None:
    low = pair.mine[pair.card.suit][0]
    if pair.card in HEARTS and pair.is_loser(low) and len(pair.out[low.suit]) > 1:
        return Statement("cashes_above_an_exit", frozenset({low}))
    return None


def likelier_loser(pair: MovePair) -> Statement | None:
    """Of two leads."""
    card, other = pair.card, pair.other
    if not (pair.is_lead and pair.wins_less_often and pair.higher(card)):
        return None
    if pair.is_loser(card):
        return _leads_a_loser(pair)
    if pair.same_suit:
        return Statement("leads_lower", suit=card.suit) if card < other else None
    if pair.height(card) >= pair.height(other):
        return None
    if pair.higher(card) > pair.higher(other):
        return Statement("leads_a_likelier_loser", figures=(pair.higher(card), pair.higher(other)))
    if pair.lower(other) > pair.lower(card):
        return pair.standing("avoids_leading_a_winner", other)
    return None
