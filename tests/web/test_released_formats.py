"""What players have stored. Never edit these fixtures: every later version must open them."""

import json
import re
from pathlib import Path

import pytest

from game.engine import dump_rules, fingerprint, format_deal
from game.table.links import parse_link
from game.web.options import Options, parse_options
from tests.web.visitor import Visitor, hand_in, phase_in

pytestmark = pytest.mark.django_db

FIXTURES = Path(__file__).parent.parent / "fixtures"
# The table, its phase, the totals, the player's hand and the trick.
SESSIONS = {
    "mid-pass": ("match", "pass", (0, 12, 4, 0), "7C KC 3D 4D 7D 6H 7H JH KH 6S JS QS AS", ""),
    "mid-trick": ("match", "play", (0, 12, 4, 0), "3D 7D KD AD 6H 7H 9H JH KH", "5C TH 6C"),
    "hand-over": ("match", "hand-over", (-6, 13, 20, 5), "", ""),
    "match-over": ("match", "match-over", (-2, 17, 59, 22), "", ""),
    "daily": ("daily", "play", (26, 22, 12, 18), "5C 8C KC AC", "2H"),
    "practice": ("practice", "play", (0, 12, 4, 0), "3D 7D KD AD 6H", "2S 8S"),
}


@pytest.mark.parametrize("name", SESSIONS)
def test_a_session_of_format_1_opens_whole_and_plays_to_the_end(name):
    kind, phase, totals, hand, trick = SESSIONS[name]
    session = json.loads((FIXTURES / "sessions-1" / f"{name}.json").read_text())
    visitor = Visitor(kind=kind, session=session)
    page = visitor.look()
    assert phase_in(page) == phase
    assert sorted(hand_in(page)) == sorted(hand.split())
    assert re.findall(r'data-card="(\w\w)"', page) == trick.split()
    assert visitor.game.match.totals == totals
    assert "damaged" not in visitor.look("scores/")
    visitor.play_to_the_end()
    assert 'data-stat="played">1<' in visitor.client.get("/stats/").text


def test_a_link_of_format_1_opens_whole():
    stored = json.loads((FIXTURES / "link-1.json").read_text())
    deal, level = parse_link(stored["link"])
    assert stored == {
        "link": stored["link"],
        "level": level,
        "rules": dump_rules(deal.rules),
        "totals": list(deal.setup.totals),
        "deal": format_deal(deal),
        "fingerprint": fingerprint(deal.setup),
    }
    assert stored["fingerprint"] in Visitor().look(f"hand/{stored['link']}/")


def test_options_of_format_1_open_whole():
    cookie = (
        "version=1&name=Zo%C3%AB&theme=night&speed=slow&sort=down&four_colours=1&confirm=1"
        "&auto_play=1&hide_points=1&tracker=1&letter_keys=0"
    )
    switches = dict.fromkeys(
        ["four_colours", "confirm", "auto_play", "hide_points", "tracker"], True
    )
    assert parse_options(cookie) == Options(
        "Zoë", "night", "slow", "down", letter_keys=False, **switches
    )
