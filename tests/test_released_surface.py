"""What the docs show keeps working: the commands, the routes and the example of a bot."""

import json
import re
from pathlib import Path

import pytest
from django.core.management import load_command_class
from django.urls import reverse

from game.bots import Bot
from game.engine import STANDARD_RULES
from game.lab.arena.playing import play_match

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "doors-1.json").read_text())
# The tools for training and measuring are free to change.
DOCUMENTED_COMMANDS = ("arena", "backup", "bot", "faults", "restore", "rotate_key", "serve")

# As released. The page in the docs may change, but a bot copied from it must still play.
EXAMPLE_BOT = """
from game.engine import legal_plays


class Timid:
    def choose_pass(self, view, rng):
        return frozenset(sorted(view.dealt, key=lambda card: card.rank)[-3:])

    def choose_play(self, view, rng):
        return min(sorted(legal_plays(view)), key=lambda card: card.rank)
"""


@pytest.mark.parametrize("command", DOCUMENTED_COMMANDS)
def test_documented_commands_keep_their_flags(command):
    parser = load_command_class("game", command).create_parser("hearts", command)
    released = RELEASED["commands"].get(command, [])
    assert set(released) <= set(re.findall(r"--[\w-]+", parser.format_help()))


def test_released_routes_keep_their_addresses():
    for name, address in RELEASED["routes"].items():
        assert reverse(name, args=["LINK"] * ("LINK" in address)) == address


def test_the_example_of_a_plugged_in_bot_plays_a_match():
    names = {}
    exec(EXAMPLE_BOT, names)
    assert {"choose_pass", "choose_play"} <= set(dir(Bot))
    _, deals = play_match(STANDARD_RULES, [names["Timid"]()] * 4, seed=1)
    assert deals
    assert all(deal.turn is None for deal in deals)
