"""Why two cards come to the same thing, or nearly."""

from game.coach.reason import Statement
from game.coach.reasons.duel import Duel
from game.engine import HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Suit

FEW_POINTS = 2  # hearts still out, that are hardly worth fearing
FEW_BETWEEN = 2  # cards still out, between two that play alike
NEAR = 1  # a difference in how many cards beat each of two, that leaves them alike


def proof(duel: Duel) -> Statement | None:
    """What shows, from the position alone, that the choice cannot change the seat's tricks."""
    both = (duel.card, duel.other)
    if duel.view.is_passing or duel.has_jack or duel.jack_is_out:
        return None
    if all(map(duel.surely_wins, both)) and not any(map(duel.higher, duel.hand)):
        return Statement("wins_the_rest")
    if any(map(duel.beats_table, both)):
        return None
    if not any(map(duel.lower, duel.hand)):
        return Statement("cannot_win_again")
    if all(_ducks_every_lead(duel, card) for card in both):
        return Statement("ducks_the_rest")
    return None


def _ducks_every_lead(duel: Duel, played: Card) -> bool:
    """In each suit the lowest card kept is under the lowest one out, the next under the next."""
    kept = ([card for card in suit if card is not played] for suit in duel.mine)
    return all(
        own < other
        for mine, out in zip(kept, duel.out, strict=True)
        for own, other in zip(mine, out, strict=False)
    )


def out_of_reach(duel: Duel) -> Statement | None:
    """For a seat that took no more points in any deal, although it could win a trick."""
    left = PENALTY_CARDS & duel.view.unseen
    if duel.beats_table(duel.card) or duel.beats_table(duel.other) or duel.jack_is_out:
        return None
    return (
        Statement("few_points_left", left)
        if 0 < len(left) <= FEW_POINTS and left <= HEARTS
        else None
    )


def likeness(duel: Duel) -> Statement | None:
    """What the cards have in common, when nothing speaks for either."""
    if duel.view.is_passing:
        return _of_passes(duel)
    card, other = duel.card, duel.other
    if len(duel.hand) == 2:
        return Statement("only_the_order")
    if duel.is_lead and duel.is_loser(card) and duel.is_loser(other):
        return Statement("both_give_up_the_lead")
    if duel.surely_wins(card) and duel.surely_wins(other):
        return Statement("both_win")
    loses_now = not (duel.beats_table(card) or duel.beats_table(other))
    if loses_now and not duel.lower(card) + duel.lower(other):
        return Statement("both_are_safe_to_keep")
    if found := near_in_rank(duel) or low_card(duel):
        return found
    if duel.follows and duel.beats_table(card) != duel.beats_table(other):
        if _are_plain(duel) and not duel.has_penalty(card):
            return Statement("duck_or_win" if duel.between else "lead_or_not")
    elif duel.follows and loses_now:
        return duel.under("both_duck")
    if duel.is_discard and is_a_danger(duel, card) and is_a_danger(duel, other):
        return Statement("both_are_dangers")
    figures = (duel.higher(card), duel.higher(other))
    is_near = abs(figures[0] - figures[1]) <= NEAR and all(figures) and not duel.same_suit
    if is_near and not (duel.wins_less_often or duel.wins_more_often):
        return Statement("are_beaten_alike", figures=figures)
    return None


def _of_passes(duel: Duel) -> Statement | None:
    if are_neighbours(duel):
        return Statement("are_neighbours")
    if all(is_a_danger(duel, card) for card in duel.best.cards ^ duel.rival.cards):
        return Statement("both_are_dangers") if _differ_in_one(duel) else None
    shapes = [sorted(card.suit for card in each.cards) for each in (duel.best, duel.rival)]
    return Statement("leave_the_same_shape") if shapes[0] == shapes[1] else None


def are_neighbours(duel: Duel) -> bool:
    """Of two passes."""
    is_next = _are_plain(duel) and abs(duel.card - duel.other) == 1
    return duel.view.is_passing and is_next


def is_a_danger(duel: Duel, card: Card) -> bool:
    is_a_guard = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
    is_a_prize = card is JACK_OF_DIAMONDS and duel.has_jack
    if is_a_prize or (is_a_guard and (duel.queen_is_out or duel.has_queen)):
        return False
    return (card is QUEEN_OF_SPADES or duel.height(card) > 1 / 2) and duel.is_exposed(card)


def near_in_rank(duel: Duel) -> Statement | None:
    play_alike = duel.beats_table(duel.card) == duel.beats_table(duel.other)
    # Of a suit with few cards left, one or two in between are most of it.
    is_near = 0 < duel.between <= min(FEW_BETWEEN, len(duel.out[duel.card.suit]) / 3)
    if _are_plain(duel) and play_alike and is_near:
        return Statement("are_near_in_rank", suit=duel.card.suit, figures=(duel.between,))
    return None


def low_card(duel: Duel) -> Statement | None:
    lowest = duel.mine[duel.card.suit][0]
    is_kept = lowest not in duel.best.cards | duel.rival.cards
    if (
        _are_plain(duel)
        and is_kept
        and lowest < min(duel.card, duel.other)
        and duel.is_exit(lowest)
    ):
        return Statement("keep_a_low_card", frozenset({lowest}))
    return None


def _differ_in_one(duel: Duel) -> bool:
    return len(duel.best.cards - duel.rival.cards) == 1


def _are_plain(duel: Duel) -> bool:
    """Whether the moves differ only in the rank of a card, with no special card in their span."""
    low, high = sorted((duel.card, duel.other))
    special = (
        {QUEEN_OF_SPADES, JACK_OF_DIAMONDS}
        if duel.view.rules.jack_of_diamonds
        else {QUEEN_OF_SPADES}
    )
    spans = any(low <= card <= high for card in special & (duel.view.unseen | duel.hand))
    return _differ_in_one(duel) and duel.same_suit and not spans
