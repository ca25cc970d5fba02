"""That the benchmark still runs, and can still miss. Its figures are not judged here."""

import sys

import pytest

from game.lab.serving.benchmark import load
from game.lab.serving.server import Server
from game.management.commands.benchmark import PARTS, QUICK

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


@pytest.mark.parametrize("part", PARTS)
def test_each_part_plays_through_without_an_error(part):
    rows = [str(figure) for figure in PARTS[part](QUICK)]
    assert rows
    assert not [row for row in rows if "Error" in row]


def test_an_unknown_part_is_explained(tmp_path):
    assert "Choose from levels" in Server(tmp_path).run("benchmark", "speed").stderr


def test_a_failed_tap_misses_the_target_however_quick_the_rest():
    quick = load.Group([], every=3, seconds=[0.001] * 100)
    failing = load.Group([], every=3, seconds=[0.001] * 100, failures=["ConnectionError()"])
    assert load.judged("A crowd", quick, quick, limit=0.1).met
    assert not load.judged("A crowd", failing, quick, limit=0.1).met
