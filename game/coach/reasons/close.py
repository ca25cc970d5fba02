"""The other side of a close call: why the idea behind the hint's move gains so little."""

from game.coach.judgement import INACCURACY
from game.coach.measure import can_end_the_match
from game.coach.parts import taken
from game.coach.reason import GapPart, Statement
from game.coach.reasons import alike, stakes
from game.coach.reasons.pair import MovePair
from game.engine import QUEEN_OF_SPADES, Suit

LEANING = 0.5  # points, at which a gap is not slight although it could be luck
RIVAL_RISKS_THIS_TRICK = {
    "avoids_a_void",
    "avoids_a_heart_lead",
    "leads_a_longer_suit",
    "stays_below_her",
}


def verdict(pair: MovePair, idea: Statement) -> list[Statement]:
    odds = stakes.moon_odds(pair)
    merit = None if odds else _merit(pair, idea)
    return [*odds, *_margin(pair, merit)]


def _margin(pair: MovePair, merit: Statement | None) -> list[Statement]:
    gap, error = pair.rival.gap(pair.best)
    if gap > max(LEANING, error) and not (merit and merit.kind == "she_comes_anyway"):
        return [stakes.about_the_rival(pair, "leans"), *stakes.for_the_match(pair)]
    if can_end_the_match(pair.view.totals, pair.view.rules):
        return [merit, Statement("same_for_the_match")] if merit else [stakes.too_close(pair)]
    if not merit and gap + error > INACCURACY:  # more deals might yet show a real gain
        return [stakes.too_close(pair)]
    return [merit or stakes.about_the_rival(pair, "nearly_as_good")]


def _merit(pair: MovePair, idea: Statement) -> Statement | None:
    card, other, is_passing = pair.card, pair.other, pair.view.is_passing
    if len(pair.best.cards - pair.rival.cards) > 1:
        return None
    if idea.kind == "risks_an_honour":
        return Statement("she_may_fall_now")
    if not is_passing and pair.wins_more_often and idea.kind not in RIVAL_RISKS_THIS_TRICK:
        return Statement("rival_loses_now" if pair.beats_table(other) else "rival_ducks")
    if other is QUEEN_OF_SPADES and not is_passing and pair.beats_table(other):
        is_likely = taken(pair.view, pair.best, GapPart.QUEEN).any(axis=1).mean() > 1 / 2
        return Statement("she_comes_anyway") if is_likely else None
    is_felt = is_passing or pair.reversed().would_win_later
    if alike.is_a_danger(pair, other) and is_felt and (other > card or not pair.same_suit):
        return Statement("rival_is_a_danger")
    empties = pair.rival.cards.issuperset(pair.mine[other.suit]) and pair.out[other.suit]
    is_of_use = len(pair.hand) > 3 and not pair.best.cards.issuperset(pair.mine[card.suit])
    if empties and is_of_use and not (is_passing and other.suit is Suit.SPADES):
        return Statement("rival_makes_a_void", suit=other.suit)
    if near := alike.near_in_rank(pair):
        return near.of_kind("rival_is_near_in_rank")
    return alike.low_card(pair) if card > other else None
