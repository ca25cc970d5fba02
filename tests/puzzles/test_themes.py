"""Any decision has a theme."""

import pytest

from game.coach import NO_REASON, Part, Reason
from game.coach.puzzles import Theme, theme_of
from game.engine import NO_CARDS, NO_SCORES, STANDARD_RULES, Passing, Seat, SeatView, Trick, cards

HAND = "3C 9C 4H KH 2S AS"


def view_of(hand, led="", passing=Passing.HOLD):
    trick = Trick(Seat.EAST, tuple(cards(led))) if led else Trick(Seat.SOUTH)
    terms = (STANDARD_RULES, passing, NO_SCORES)
    return SeatView(Seat.SOUTH, *terms, cards(hand), NO_CARDS, NO_CARDS, (), trick)


@pytest.mark.parametrize(
    ("view", "part", "moves", "theme"),
    [
        (view_of(HAND, passing=Passing.LEFT), Part.OWN_MOON, "3C 9C", Theme.PASS),
        (view_of(HAND), Part.MATCH, "3C 9C", Theme.MATCH),
        (view_of("3C 9C"), Part.OWN_MOON, "3C 9C", Theme.SHOOTING),
        (view_of(HAND, "5D"), Part.OTHER_MOON, "3C 4H", Theme.STOPPING),
        (view_of("3C 9C 2S AS"), Part.QUEEN, "2S AS", Theme.ENDGAME),
        (view_of(HAND, "5C"), Part.QUEEN, "3C 9C", Theme.QUEEN),
        (view_of(HAND, "5D"), Part.QUEEN, "AS KH", Theme.QUEEN),
        (view_of(HAND, "5D"), Part.QUEEN, "9C KH", Theme.DISCARDS),
        (view_of(HAND), Part.QUEEN, "3C 9C", Theme.LEAD),
        (view_of(HAND, "5C"), Part.HEARTS, "3C 9C", Theme.LEAD),
    ],
)
def test_the_theme_follows_from_the_position_and_the_cause(view, part, moves, theme):
    best, rival = map(cards, moves.split())
    assert theme_of(view, Reason(part=part, best=best, rival=rival)) is theme


def test_without_a_reason_the_position_decides():
    assert theme_of(view_of(HAND, "5D"), NO_REASON) is Theme.DISCARDS
