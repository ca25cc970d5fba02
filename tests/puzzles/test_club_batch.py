"""The quick copy of the medium level, against the real one."""

from random import Random

import numpy as np
import pytest

from game.bots import bot_for
from game.bots.learned.boards import CARD_AT, board_of, cards_on
from game.bots.learned.position import batch_of_deal
from game.bots.sparring import MoonShooter
from game.engine import SEATS, STANDARD_RULES, Deal, Setup, Suit, shuffled_hands
from game.lab.puzzles.club_batch import club_pass, club_plays

MEDIUM = bot_for("medium")


@pytest.mark.parametrize(
    ("totals", "south"),
    [((0, 0, 0, 0), MEDIUM), ((0, 0, 0, 0), MoonShooter()), ((97, 60, 88, 93), MEDIUM)],
    ids=["an ordinary deal", "a moon to stop", "the end of a match"],
)
def test_the_copy_makes_the_real_levels_every_move(totals, south):
    rng, bots, compared = Random(str(totals)), [south, MEDIUM, MEDIUM, MEDIUM], 0
    for number in range(25):
        passing = STANDARD_RULES.passing_for(number)
        deal = Deal.from_setup(Setup(shuffled_hands(rng), passing, totals=totals))
        if deal.is_passing:
            for view in map(deal.view, SEATS):
                assert cards_on(club_pass(board_of(view.dealt))) == MEDIUM.choose_pass(view, rng)
            deal = deal.exchange([bots[s].choose_pass(deal.view(s), rng) for s in SEATS])
        while seat := deal.turn:
            view = deal.view(seat)
            (slot,) = club_plays(batch_of_deal(deal), np.zeros(1, np.int64))
            assert CARD_AT[slot] == MEDIUM.choose_play(view, rng), view
            compared += 1
            card = bots[seat].choose_play(view, rng)
            if card.suit is Suit.HEARTS and not (view.hearts_broken or view.trick.cards):
                break  # from here on the copy knows more
            deal = deal.play(seat, card)
    assert compared > 1200
