"""A name that a template cannot find is no error, but is the dearest thing that it does."""

import logging

import pytest

from tests.games import game_in
from tests.web.friends import one_move, playing
from tests.web.visitor import Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def missing(caplog):
    caplog.set_level(logging.DEBUG, "django.template")
    return lambda: {each.args[0] for each in caplog.records if each.name == "django.template"}


def test_a_solo_tap_finds_every_name(missing, caplog):
    visitor = Visitor(game_in("play"))
    caplog.clear()
    visitor.tap(**visitor.next_form())
    assert missing() == set()


def test_a_move_among_friends_finds_every_name(missing, caplog):
    friends = playing(["Ann", "Bob"])
    for _ in range(2):
        one_move(friends)
    caplog.clear()
    one_move(friends)
    assert missing() == set()
