"""The rival takes more points in the trick under way."""

from dataclasses import replace

from game.coach.parts import taken
from game.coach.reason import Part, Statement
from game.coach.reasons import counting
from game.coach.reasons.duel import NOTABLE, Duel
from game.engine import HEARTS, QUEEN_OF_SPADES, Suit

FEW_OUT = 2  # cards of a suit for each seat still to play, at which a void is a real risk
REAL_RISK = 0.25  # of winning the trick, below which a lead is not warned against
SOME_RISK = 0.12  # the same, beside a lead that cannot win
SAFE_GUARDS = 3


def fact(duel: Duel) -> Statement | None:
    is_ours_anyway = duel.side_wins_now(duel.best) >= duel.side_wins_now(duel.rival)
    if not duel.beats_table(duel.other) or (duel.view.partner is not None and is_ours_anyway):
        return None
    return _the_queen(duel) or (_leading(duel) if duel.is_lead else _following(duel))


def smokes_her_out(duel: Duel) -> Statement | None:
    is_low_spade = duel.card.suit is Suit.SPADES and duel.card < QUEEN_OF_SPADES
    if not (duel.is_lead and duel.queen_is_out and is_low_spade) or duel.same_suit:
        return None
    spades = duel.mine[Suit.SPADES]
    if len(duel.out[Suit.SPADES]) == 1:
        return Statement("forces_her_out")
    # With a spade above her, each lead strips this hand's own guards too.
    is_risky = spades[-1] > QUEEN_OF_SPADES and duel.her_guards(spades) <= SAFE_GUARDS + 1
    if is_risky and not _lowers_her_risk(duel):
        return None
    if QUEEN_OF_SPADES in duel.view.passed:
        return Statement(
            "smokes_out_a_passed_queen", seats=(duel.view.passing.recipient(duel.seat),)
        )
    return Statement("smokes_her_out")


def _lowers_her_risk(duel: Duel) -> bool:
    own, other = (taken(duel.view, it, Part.QUEEN).any(axis=1) for it in (duel.best, duel.rival))
    return bool(own.mean() + 2 * NOTABLE < other.mean())


def _the_queen(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if duel.part is not Part.QUEEN:
        return None
    if QUEEN_OF_SPADES in duel.trick.cards and duel.ducks:
        return duel.under("ducks_her")
    if other is QUEEN_OF_SPADES and not duel.is_lead:
        return Statement("holds_her_back")
    if other is QUEEN_OF_SPADES and duel.wins_now(duel.rival) >= REAL_RISK:
        return Statement("does_not_lead_her")
    may_fall = duel.queen_may_fall
    if may_fall and other > QUEEN_OF_SPADES and (card < QUEEN_OF_SPADES or duel.ducks):
        return Statement("stays_below_her")
    may_be_thrown = may_fall and card.suit is not Suit.SPADES and duel.points_may_fall(card.suit)
    if may_be_thrown and duel.ducks and not duel.throwers(card.suit):
        return duel.under("ducks_a_thrown_queen")
    return None


def _following(duel: Duel) -> Statement | None:
    suit = duel.card.suit
    if not duel.ducks:
        is_lower = duel.higher(duel.card) > duel.higher(duel.other) and duel.wins_less_often
        return duel.under("may_be_overtaken") if is_lower else None
    hearts = len(HEARTS.intersection(duel.trick.cards))
    if hearts and (duel.part is Part.HEARTS or not duel.points_may_fall(suit)):
        return duel.under("ducks_hearts", hearts)
    if not duel.points_may_fall(suit):
        return None
    if void := duel.throwers(suit):
        return replace(duel.under("ducks_before_a_void"), seats=(duel.trick.winner, void[0]))
    if len(duel.out[suit]) <= FEW_OUT * len(duel.behind) + 1:
        return duel.under("ducks_a_short_suit", len(duel.out[suit]))
    return duel.under("ducks")


def _leading(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    own_out, other_out = len(duel.out[card.suit]), len(duel.out[other.suit])
    if not other_out and own_out and duel.points_may_fall(other.suit):
        if duel.penalty(card) and duel.surely_wins(card):
            return _cashes_above_an_exit(duel)
        return Statement("avoids_a_dead_suit", suit=other.suit)
    if duel.is_loser(other):
        return None
    if found := counting.avoids_the_holder(duel):
        return found
    void = duel.throwers(other.suit)
    is_likely = duel.lower(other) >= duel.higher(other)  # that the rival wins the trick
    is_a_risk = duel.wins_now(duel.rival) >= REAL_RISK
    is_clean = card not in duel.penalty_cards and not duel.void_behind(card.suit)
    is_safer = is_clean and (is_likely or duel.is_loser(card))
    if void and other_out and not duel.same_suit and is_safer and is_a_risk:
        return Statement("avoids_a_void", seats=(void[0],), suit=other.suit)
    if duel.part is Part.QUEEN and (smoking := smokes_her_out(duel)):
        return smoking
    if duel.is_loser(card):
        return _leads_a_loser(duel)
    if (
        other in HEARTS
        and card not in HEARTS
        and duel.part is Part.HEARTS
        and is_a_risk
        and other_out
    ):
        return Statement("avoids_a_heart_lead")
    if found := likelier_loser(duel):
        return found
    is_unknown = not (duel.void_behind(card.suit) or duel.void_behind(other.suit))
    if (
        own_out > other_out
        and is_unknown
        and is_a_risk
        and is_clean
        and not duel.is_exit(other)
        and duel.points_may_fall(other.suit)
    ):
        return Statement("leads_a_longer_suit", figures=(own_out, other_out))
    return None


def _leads_a_loser(duel: Duel) -> Statement | None:
    if duel.surely_wins(duel.other):
        return Statement("leads_a_loser_not_a_winner", suit=duel.card.suit)
    is_a_risk = duel.wins_now(duel.rival) >= SOME_RISK
    return Statement("leads_a_loser", suit=duel.card.suit) if is_a_risk else None


def _cashes_above_an_exit(duel: Duel) -> Statement | None:
    low = duel.mine[duel.card.suit][0]
    if duel.card in HEARTS and duel.is_loser(low) and len(duel.out[low.suit]) > 1:
        return Statement("cashes_above_an_exit", frozenset({low}))
    return None


def likelier_loser(duel: Duel) -> Statement | None:
    """Of two leads."""
    card, other = duel.card, duel.other
    if not (duel.is_lead and duel.wins_less_often and duel.higher(card)):
        return None
    if duel.is_loser(card):
        return _leads_a_loser(duel)
    if duel.same_suit:
        return Statement("leads_lower", suit=card.suit) if card < other else None
    if duel.height(card) >= duel.height(other):
        return None
    if duel.higher(card) > duel.higher(other):
        return Statement("leads_a_likelier_loser", figures=(duel.higher(card), duel.higher(other)))
    if duel.lower(other) > duel.lower(card):
        return duel.standing("avoids_leading_a_winner", other)
    return None
