"""Why two cards come to the same thing, or nearly."""

from game.coach.reason import Statement
from game.coach.reasons.duel import Duel
from game.engine import PENALTY_CARDS, Card

FEW_POINTS = 3  # scoring cards still out, that are few enough to name
NEAR = 1  # a difference in how many cards beat each of two, that leaves them alike


def proof(duel: Duel) -> Statement | None:
    """What shows, from the position alone, that the choice cannot change the seat's tricks."""
    both = (duel.card, duel.other)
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
    if duel.beats_table(duel.card) or duel.beats_table(duel.other):
        return None
    return Statement("few_points_left", left) if 0 < len(left) <= FEW_POINTS else None


def who_gets_it(duel: Duel) -> Statement | None:
    gift = PENALTY_CARDS & {duel.card, duel.other}
    if duel.is_discard and len(gift) == 1:
        return Statement("decides_who_gets_it", gift, (duel.trick.winner,))
    return None


def likeness(duel: Duel) -> Statement | None:
    """What the cards have in common, when nothing speaks for either."""
    if duel.view.is_passing:
        shapes = [sorted(card.suit for card in each.cards) for each in (duel.best, duel.rival)]
        return Statement("leave_the_same_shape") if shapes[0] == shapes[1] else None
    card, other = duel.card, duel.other
    if duel.is_lead and duel.is_loser(card) and duel.is_loser(other):
        return Statement("both_give_up_the_lead")
    if duel.surely_wins(card) and duel.surely_wins(other):
        return Statement("both_win")
    loses_now = not (duel.beats_table(card) or duel.beats_table(other))
    if loses_now and not duel.lower(card) + duel.lower(other):
        return Statement("both_are_safe_to_keep")
    figures = (duel.higher(card), duel.higher(other))
    is_near = abs(figures[0] - figures[1]) <= NEAR and all(figures)
    if is_near and duel.beats_table(card) == duel.beats_table(other):
        return Statement("are_beaten_alike", figures=figures)
    return None
