"""What must hold for each statement that two moves are alike, or that the rival has its merit."""

from game.coach import Statement
from game.engine import PENALTY_CARDS, QUEEN_OF_SPADES, Card, Suit
from game.lab.reasons.case import Case, Proof, escapes
from game.lab.reasons.plays import names_the_winner


def _both_lose(c: Case) -> bool:
    return not c.goes_over(c.card) and not c.goes_over(c.rival)


def _one_ducks(c: Case) -> bool:
    return c.card.suit is c.rival.suit and c.goes_over(c.card) != c.goes_over(c.rival)


def _lie_near(c: Case, s: Statement) -> bool:
    between = abs(c.beats(c.card) - c.beats(c.rival))
    return s.suit is c.card.suit is c.rival.suit and s.figures[0] == between <= 2


def _keep_a_low_card(c: Case, s: Statement) -> bool:
    (low,) = s.cards
    return (
        low in c.left(c.card.suit)
        and low in c.left(c.rival.suit, c.other)
        and c.height(low) < 1 / 2
    )


def _is_a_danger(c: Case, card: Card) -> bool:
    return (card == QUEEN_OF_SPADES or c.height(card) >= 1 / 2) and c.can_be_forced(card)


def _ducks_every_lead(c: Case, played: Card) -> bool:
    return all(
        escapes(*(frozenset(x for x in some if x.suit is suit) for some in (kept, c.hidden)))
        for kept in [c.hand - {played}]
        for suit in Suit
    )


PROOFS: dict[str, Proof] = {
    "wins_the_rest": lambda c, _: (
        c.must_win(c.card) and c.must_win(c.rival) and not any(map(c.loses_to, c.hand))
    ),
    "cannot_win_again": lambda c, _: _both_lose(c) and not any(map(c.beats, c.hand)),
    "ducks_the_rest": lambda c, _: (
        _both_lose(c) and _ducks_every_lead(c, c.card) and _ducks_every_lead(c, c.rival)
    ),
    "few_points_left": lambda c, s: _both_lose(c) and s.cards == c.hidden & PENALTY_CARDS,
    "both_give_up_the_lead": lambda c, _: (
        not c.table and c.must_lose(c.card) and c.must_lose(c.rival)
    ),
    "leave_the_same_shape": lambda c, _: all(
        len(c.left(suit)) == len(c.left(suit, c.other)) for suit in Suit
    ),
    "both_win": lambda c, _: c.must_win(c.card) and c.must_win(c.rival),
    "both_are_safe_to_keep": lambda c, _: not c.beats(c.card) and not c.beats(c.rival),
    "are_beaten_alike": lambda c, s: (
        s.figures == (c.loses_to(c.card), c.loses_to(c.rival))
        and abs(s.figures[0] - s.figures[1]) < 2
    ),
    "are_neighbours": lambda c, _: (
        c.card.suit is c.rival.suit and abs(c.card - c.rival) == len(c.given) == 1
    ),
    "only_the_order": lambda c, _: c.hand == {c.card, c.rival},
    "are_near_in_rank": _lie_near,
    "keep_a_low_card": _keep_a_low_card,
    "both_are_dangers": lambda c, _: _is_a_danger(c, c.card) and _is_a_danger(c, c.rival),
    "rival_loses_now": lambda c, _: c.wins_more_often,
    "rival_is_a_danger": lambda c, _: _is_a_danger(c, c.rival),
    "rival_makes_a_void": lambda c, s: c.left(s.suit) and not c.left(s.suit, c.other),
    "rival_is_near_in_rank": _lie_near,
    "rival_keeps_a_low_card": _keep_a_low_card,
    "rival_ducks": lambda c, _: c.goes_over(c.card) and not c.goes_over(c.rival),
    "both_duck": lambda c, s: _both_lose(c) and names_the_winner(c, s),
    "duck_or_win": lambda c, _: _one_ducks(c) and c.beats(c.card) != c.beats(c.rival),
    "lead_or_not": lambda c, _: (
        _one_ducks(c) and c.beats(c.card) == c.beats(c.rival) and not c.scores_with(c.card)
    ),
}
