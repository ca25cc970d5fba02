"""Why two moves came to the same in every deal."""

import numpy as np

from game.coach.reason import Statement
from game.coach.reasons import alike, counting
from game.coach.reasons.duel import Duel
from game.coach.record import NOBODY
from game.engine import Card, points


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


def for_the_match(duel: Duel) -> Statement:
    """Where the points differ, and the chance of winning does not."""
    chances = duel.best.chance
    if chances.min() == 1 or not chances.any():
        return Statement("match_is_won" if chances.any() else "match_is_lost")
    return Statement("same_for_the_match")


def outcome(duel: Duel) -> tuple[Statement, ...]:
    """What the deals show, where the position proves nothing."""
    view, records = duel.view, (duel.best, duel.rival)
    if view.is_passing:
        return (Statement("no_difference_passing"),)
    if known := counting.last_lead(duel):
        return known, Statement("no_difference")
    to_come = np.concatenate([it.scores[:, duel.seat] for it in records]) - view.points[duel.seat]
    is_fixed = (duel.best.shooter == NOBODY).all() and (to_come == to_come[0]).all()
    if view.rules.variant.has_partners or not is_fixed or to_come[0] < 0:
        verdict = Statement("no_difference")
    elif to_come[0] == points((*view.hand, *view.unseen, *view.trick.cards), view.rules) > 0:
        return (Statement("takes_the_rest"),)
    elif to_come[0]:
        verdict = Statement("no_difference_to_the_cost", figures=(int(to_come[0]),))
    elif not any((it.takers == duel.seat).any() for it in records):
        return (Statement("loses_the_rest"),)
    elif duel.penalty_cards.isdisjoint(view.unseen) and (own := duel.penalty_cards & duel.hand):
        return (Statement("only_own_points_left", own),)
    else:
        return (Statement("wins_only_clean_tricks"),)
    likeness = alike.likeness(duel)
    return verdict, likeness or Statement("only_the_order_changes")
