"""A rule speaks of what may happen. Where the position leaves no doubt, the reason says so."""

from game.coach.reason import Statement
from game.coach.reasons.pair import MovePair
from game.engine import points

TAKING_THE_LEAD = {"moon_takes_the_lead", "moon_keeps_the_lead"}
LEADING_LOWER = {"avoids_leading_a_winner", "leads_a_likelier_loser", "avoids_a_heart_lead"}


def sharpened(pair: MovePair, fact: Statement) -> Statement:
    if pair.view.is_passing:
        return fact
    is_free = not (pair.view.tricks or pair.view.rules.first_trick_points)
    if is_free and fact.kind == "may_be_overtaken":
        return fact.of_kind("avoids_the_first_lead")
    wins, rival_wins = pair.surely_wins(pair.card), pair.surely_wins(pair.other)
    if rival_wins and fact.kind == "does_not_lead_her":
        return Statement("would_lead_her_and_win")
    if rival_wins and not wins:
        if fact.kind == "holds_her_back":
            return Statement("would_play_her_and_win")
        if fact.kind in LEADING_LOWER and pair.higher(pair.card):
            return Statement("avoids_a_sure_winner")
    if wins and not rival_wins:
        if fact.kind in TAKING_THE_LEAD:
            return Statement("moon_is_sure_of_the_lead")
        if fact.kind == "takes_the_lead_from_a_shooter":
            return Statement("surely_breaks_the_run")
        if fact.kind == "pays_now":
            return _pays(pair)
    return fact


def _pays(pair: MovePair) -> Statement:
    rules = pair.view.rules
    price = points(pair.penalty_cards & {*pair.trick.cards, pair.card}, rules)
    to_come = points(pair.penalty_cards & (pair.view.unseen | pair.hand - {pair.card}), rules)
    if pair.behind or not 0 < price < to_come:
        return Statement("wins_to_keep_a_low_card")
    return Statement("pays_a_known_price", figures=(price,))
