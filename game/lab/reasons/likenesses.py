"""What must hold for each statement that two cards are alike. These are true of both moves."""

from game.engine import PENALTY_CARDS, Card, Cards, Suit
from game.lab.reasons.case import Case, Proof


def _both_lose(c: Case) -> bool:
    return not c.goes_over(c.card) and not c.goes_over(c.rival)


def _escapes(held: Cards, out: Cards) -> bool:
    """Whether each lead of one suit, in any order, can be ducked as high as possible."""
    return not held or all(
        min(held) < led and _escapes(held - {max(x for x in held if x < led)}, out - {led})
        for led in out
    )


def _ducks_every_lead(c: Case, played: Card) -> bool:
    return all(
        _escapes(*(frozenset(x for x in some if x.suit is suit) for some in (kept, c.hidden)))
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
    "decides_who_gets_it": lambda c, s: (
        s.cards == PENALTY_CARDS & {c.card, c.rival}
        and c.deal.trick.with_card(max(s.cards)).winner is s.seats[0]
    ),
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
}
