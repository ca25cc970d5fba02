"""Why two moves came to the same in every deal."""

import numpy as np

from game.coach.reason import Statement
from game.coach.reasons import alike, counting
from game.coach.reasons.pair import MovePair
from game.coach.samples import NOBODY
from game.engine import Card, points


def proof(pair: MovePair) -> Statement | None:
    """What shows, from the position alone, that the choice cannot change the seat's tricks."""
    both = (pair.card, pair.other)
    if pair.view.is_passing or pair.has_jack or pair.jack_is_out:
        return None
    if all(map(pair.surely_wins, both)) and not any(map(pair.higher, pair.hand)):
        return Statement("wins_the_rest")
    if any(map(pair.beats_table, both)):
        return None
    if not any(map(pair.lower, pair.hand)):
        return Statement("cannot_win_again")
    if all(_ducks_every_lead(pair, card) for card in both):
        return Statement("ducks_the_rest")
    return None


def _ducks_every_lead(pair: MovePair, played: Card) -> bool:
    """In each suit the lowest card kept is under the lowest one out, the next under the next."""
    kept = ([card for card in suit if card is not played] for suit in pair.mine)
    return all(
        own < other
        for mine, out in zip(kept, pair.out, strict=True)
        for own, other in zip(mine, out, strict=False)
    )


def for_the_match(pair: MovePair) -> Statement:
    """Where the points differ, and the chance of winning does not."""
    chances = pair.best.chance
    if chances.min() == 1 or not chances.any():
        return Statement("match_is_won" if chances.any() else "match_is_lost")
    return Statement("same_for_the_match")


def outcome(pair: MovePair) -> tuple[Statement, ...]:
    """What the deals show, where the position proves nothing."""
    view, results = pair.view, (pair.best, pair.rival)
    if view.is_passing:
        return (Statement("no_difference_passing"),)
    if known := counting.last_lead(pair):
        return known, Statement("no_difference")
    to_come = np.concatenate([it.scores[:, pair.seat] for it in results]) - view.points[pair.seat]
    is_fixed = (pair.best.shooter == NOBODY).all() and (to_come == to_come[0]).all()
    if view.rules.variant.has_partners or not is_fixed or to_come[0] < 0:
        verdict = Statement("no_difference")
    elif to_come[0] == points((*view.hand, *view.unseen, *view.trick.cards), view.rules) > 0:
        return (Statement("takes_the_rest"),)
    elif to_come[0]:
        verdict = Statement("no_difference_to_the_cost", figures=(int(to_come[0]),))
    elif not any((it.takers == pair.seat).any() for it in results):
        return (Statement("loses_the_rest"),)
    elif pair.penalty_cards.isdisjoint(view.unseen) and (own := pair.penalty_cards & pair.hand):
        return (Statement("only_own_points_left", own),)
    else:
        return (Statement("wins_only_clean_tricks"),)
    similar = alike.similarity(pair)
    return verdict, similar or Statement("only_the_order_changes")
