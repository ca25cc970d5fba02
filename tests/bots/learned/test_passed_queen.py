"""A bot remembers where it passed the queen, and does not play a higher spade ahead of her."""

from pathlib import Path

import pytest

from game.bots import bot_for
from game.bots.protocol import parse_request
from game.engine import QUEEN_OF_SPADES, cards, legal_plays, parse_deal
from tests.bots.views import choice

HIGH_SPADES = cards("KS AS")
levels = pytest.mark.parametrize("level", ["hard", "expert"])


@levels
@pytest.mark.parametrize(("held", "gone"), [("KS", "AS"), ("AS", "KS")])
def test_the_last_low_spade_is_played_though_it_bares_the_high_one(level, held, gone):
    view = parse_request(
        {
            "seat": "W",
            "passing": "left",
            "dealt": "2C 6C AC 3D 7D TD QD 4H 5H TH 3S TS QS",
            "passed": "6C AC QS",
            "received": f"9D AD {held}",
            "plays": f"""W:2C N:6C E:KD S:KC  S:4D W:3D N:5D E:2D  N:JD E:{gone} S:9H W:AD
            W:TS N:5S E:4S S:7S  W:5H N:2H E:AH S:3H  E:JS S:6S""",
            "totals": dict.fromkeys("SWNE", 0),
            "rules": {},
        }
    )
    assert {choice(bot_for(level), view, seed) for seed in range(4)} == {"3S"}


@levels
def test_no_high_spade_is_played_ahead_of_the_passed_queen_when_a_low_one_would_do(level):
    # From `medium`'s play. Another seat has points, so the queen is of no use for a moon.
    lines = Path(__file__).with_name("passed_queens.txt").read_text().splitlines()
    for deal in map(parse_deal, lines):
        view = deal.view(deal.turn)
        assert QUEEN_OF_SPADES in view.passed & view.unseen
        assert legal_plays(view) & HIGH_SPADES
        assert cards(choice(bot_for(level), view)).isdisjoint(HIGH_SPADES)
