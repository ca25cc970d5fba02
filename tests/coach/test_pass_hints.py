"""A hint for a pass says why each of its cards goes, and marks any other as the alternative."""

from dataclasses import replace
from random import Random

import pytest

from game.coach import hint
from game.coach.reasons import explain_hint
from game.engine import Deal, Passing, Rules, Setup, Variant, shuffled_hands
from game.words import the_card
from tests.coach import positions
from tests.coach.english import english, said, tried
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.engine.positions import SOUTH


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("seed", range(4))
def test_every_card_passed_is_explained_and_no_other_is_urged(seed, variant):
    passing = (Passing.LEFT, Passing.ACROSS)[seed % 2]
    setup = Setup(shuffled_hands(Random(seed)), passing, Rules(variant=variant))
    view = Deal.from_setup(setup).view(SOUTH)
    advice = hint(view, 0)
    statements = advice.reason.statements
    assert advice.cards <= {card for each in statements for card in each.details.cards}
    for each in statements:
        words = english(replace(advice.reason, statements=(each,)))
        if any(the_card(card) in words for card in view.hand - advice.cards):
            assert words.startswith("Keep") or " passing " in words or "let you throw" in words


@pytest.mark.parametrize("rival", ["9D 2H 2S", "9D 2H QS"])
def test_a_queen_that_is_passed_comes_first_whether_or_not_the_rival_passes_her(rival):
    reason = explain_hint(positions.LOW_HEART, *tried(positions.LOW_HEART, "9D KD QS", rival))
    assert english(reason).startswith("Pass the queen")


def test_cards_that_go_for_one_reason_share_a_sentence():
    words = said(positions.TWO_HIGH_DIAMONDS, "QD KD QS", "KC 3H QS")
    assert "Pass the queen of diamonds and the king of diamonds: " in words
