import re

import pytest

from game.web.options import COOKIE, Options, format_options, parse_options
from tests.games import game_where
from tests.web.visitor import HTMX, Visitor, cues_in, hand_in

pytestmark = pytest.mark.django_db

FORM = {"theme": "green", "speed": "normal", "sort": "up"}
MID_HAND = game_where(lambda game: any(game.view.points) and any(game.view.voids[1:]))


def visitor_with(**options):
    visitor = Visitor(MID_HAND)
    assert visitor.client.post("/options/", FORM | options, headers=HTMX).status_code == 204
    return visitor


def test_options_are_kept_in_a_versioned_cookie_and_not_in_the_session():
    visitor = visitor_with(theme="night", four_colours="on")
    assert visitor.client.cookies[COOKIE].value.startswith("version=1&")
    assert 'data-theme="night" data-deck="four"' in visitor.look()
    assert list(visitor.saved) == ["match"]


def test_every_option_round_trips():
    options = Options("Zoë & 王", "blue", "fast", "down", True, True, True, True, True, False)
    assert parse_options(format_options(options)) == options


def test_a_damaged_cookie_keeps_what_can_be_read():
    assert parse_options("theme=pink&speed=slow&confirm=yes&%&name=%00A") == Options(
        "A", speed="slow"
    )


def test_the_players_name_stays_text():
    visitor = visitor_with(name='<i a="">&')
    for page in (visitor.look(), visitor.look("options/"), visitor.play_to_the_end()):
        assert "<i a" not in page
        assert "&lt;i a=&quot;&quot;&gt;&amp;" in page


def test_a_name_that_is_too_long_is_refused_with_the_rest_of_the_form_kept():
    response = Visitor().client.post("/options/", FORM | {"name": "x" * 13, "theme": "blue"})
    assert response.status_code == 400
    assert "at most 12 characters" in response.text
    assert re.search(r'value="blue"[^>]* checked', response.text)
    assert COOKIE not in response.cookies


def test_high_to_low_reverses_each_suit():
    up, down = (hand_in(visitor_with(sort=sort).look()) for sort in ("up", "down"))
    for suit in "CDHS":
        assert [c for c in down if c[1] == suit] == [c for c in reversed(up) if c[1] == suit]
    assert up != down


@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_points_are_neither_shown_nor_spoken(hidden):
    visitor = visitor_with(**{"hide_points": "on"} if hidden else {})
    assert ('class="points' in visitor.look()) is not hidden
    said = []
    while not visitor.game.deal.is_over:
        said += map(str, cues_in(visitor.tap(**visitor.next_form()).text))
    assert any("point" in cue for cue in said) is not hidden


def test_the_tracker_is_off_until_chosen_and_then_shows_played_cards_and_voids():
    assert 'class="tracker"' not in Visitor(MID_HAND).look()
    page = visitor_with(tracker="on").look()
    assert page.count("<s>") == len(MID_HAND.view.played)
    assert page.count("<mark>") == len(MID_HAND.view.hand)
    assert page.count('class="voids"') == sum(map(bool, MID_HAND.view.voids[1:]))
