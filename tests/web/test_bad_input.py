import re

import pytest
from django.contrib.sessions.models import Session
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine import DECK
from game.table.saved import dump_state
from game.table.solo_state import SoloState
from game.web.moves import Action
from tests.games import game_in, game_where
from tests.web.visitor import Visitor, codes, cues_in, hand_in, phase_in, status_in

pytestmark = pytest.mark.django_db

PASSING = game_in("pass")
FOLLOWING = game_where(
    lambda game: (
        game.view.trick.led
        and game.view.hand - game.deal.legal
        and game.deal.legal == {c for c in game.view.hand if c.suit is game.view.trick.led}
    )
)
MINE, THEIRS = codes(PASSING.view.hand), codes(PASSING.view.unseen)
JUNK = "could not be understood"

REFUSED = {
    "two cards passed": (PASSING, {"do": "pass", "card": MINE[:2]}, "exactly three"),
    "four cards passed": (PASSING, {"do": "pass", "card": MINE[:4]}, "exactly three"),
    "one passed twice": (PASSING, {"do": "pass", "card": [*MINE[:2], MINE[0]]}, "exactly three"),
    "a pass not held": (PASSING, {"do": "pass", "card": THEIRS[:3]}, "not in your hand"),
    "a play during the pass": (PASSING, {"card": MINE[0]}, "not your turn"),
    "a second pass": (FOLLOWING, {"do": "pass", "card": MINE[:3]}, "no pass to make"),
    "a card not held": (FOLLOWING, {"card": min(FOLLOWING.view.unseen).code}, "not in your hand"),
    "a revoke": (
        FOLLOWING,
        {"card": min(FOLLOWING.view.hand - FOLLOWING.deal.legal).code},
        "must follow suit",
    ),
    "a play after the hand": (game_in("hand-over"), {"card": "2C"}, "not your turn"),
    "a hint after the hand": (game_in("hand-over"), {"do": "hint"}, "nothing to decide"),
    "the next hand too soon": (FOLLOWING, {"do": "next"}, "not over yet"),
    "a hand after the match": (game_in("match-over"), {"do": "next"}, "no more hands"),
    "finishing too soon": (FOLLOWING, {"do": "finish"}, "every point is taken"),
    "undoing the pass": (PASSING, {"do": "undo"}, "no choice of yours"),
    "dealing unasked": (FOLLOWING, {"do": "deal"}, "under way"),
    "a stale form": (FOLLOWING, {"card": min(FOLLOWING.deal.legal).code, "revision": 6}, "of date"),
    "no card": (FOLLOWING, {}, JUNK),
    "two cards played": (FOLLOWING, {"card": MINE[:2]}, JUNK),
    "no such card": (FOLLOWING, {"card": "<b>"}, JUNK),
    "no such action": (FOLLOWING, {"do": "win"}, JUNK),
    "no revision": (FOLLOWING, {"do": "undo", "revision": ""}, JUNK),
    "a vast revision": (FOLLOWING, {"do": "undo", "revision": "9" * 5000}, JUNK),
    "no such level": (FOLLOWING, {"do": "deal", "abandon": "yes", "level": "god"}, JUNK),
    "no such rule": (FOLLOWING, {"do": "deal", "abandon": "yes", "target": "1"}, JUNK),
}


@pytest.mark.parametrize("send", [Visitor.tap, Visitor.submit])
@pytest.mark.parametrize(("game", "form", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refused_form_gets_the_reason_and_the_table_and_changes_nothing(
    send, game, form, message
):
    visitor = Visitor(game)
    before = visitor.saved
    page = send(visitor, **form).text
    assert message in status_in(page)
    assert phase_in(page) == game.phase
    assert not cues_in(page)
    assert visitor.saved == before


def test_a_refused_pass_keeps_its_selection_without_javascript():
    page = Visitor(PASSING).submit(do="pass", card=MINE[:2]).text
    assert sorted(re.findall(r'value="(\w\w)"[^>]* checked', page)) == sorted(MINE[:2])


def test_a_repeated_form_gets_the_same_events_and_is_applied_once():
    visitor = Visitor(FOLLOWING)
    form = visitor.next_form() | {"revision": visitor.revision}
    first, saved = visitor.tap(**form).text, visitor.saved
    assert cues_in(visitor.tap(**form).text) == cues_in(first) != []
    assert visitor.saved == saved


def test_a_form_from_an_expired_session_says_so():
    visitor = Visitor(FOLLOWING)
    form = visitor.next_form() | {"revision": visitor.revision}
    Session.objects.update(expire_date="2000-01-01T00:00Z")
    page = visitor.client.post("/", form, follow=True).text
    assert "expired" in status_in(page)
    assert phase_in(page) == "start"


@pytest.mark.parametrize("send", [Visitor.tap, Visitor.submit])
def test_a_bad_csrf_token_gets_the_table_with_one_that_works(send):
    visitor = Visitor(FOLLOWING, enforce_csrf_checks=True)
    response = send(visitor, **visitor.next_form())
    assert response.status_code == 403
    assert "Nothing changed" in status_in(response.text)
    assert visitor.game == FOLLOWING
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', response.text)[1]
    page = send(visitor, csrfmiddlewaretoken=token, **visitor.next_form()).text
    assert len(hand_in(page)) == len(FOLLOWING.view.hand) - 1


@pytest.mark.parametrize("save", [{"version": 2}, {"version": 1, "game": {}}, {"what": "?"}])
def test_an_unreadable_save_is_reported_and_set_aside_only_by_dealing(save):
    visitor = Visitor(session={"match": save})
    for page in (visitor.look(), visitor.tap(card="2C", revision=5).text):
        assert "cannot be read" in status_in(page)
    assert visitor.saved["match"] == save
    assert phase_in(visitor.tap(do="deal").text) == "pass"
    assert visitor.saved["match-unreadable"] == save


@pytest.mark.parametrize("kept", [10, -3])
def test_a_damaged_earlier_hand_spoils_only_the_score_sheet(kept):
    save = dump_state(SoloState(game_where(lambda game: game.match.past), revision=1))
    save["game"]["past"][0][0] = save["game"]["past"][0][0][:kept]
    visitor = Visitor(session={"match": save})
    assert "earlier hands is damaged" in visitor.look("scores/")
    assert phase_in(visitor.tap(**visitor.next_form()).text) == "play"


FIELDS = ["do", "card", "revision", "level", "abandon", "target", "moon", "passing"]
VALUES = st.text(max_size=8) | st.sampled_from([*Action, *codes(DECK), "7", "easy", "50"])


@settings(max_examples=120, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from(FIELDS), st.lists(VALUES, max_size=4)))
def test_any_form_gets_a_table(form):
    visitor = Visitor(FOLLOWING)
    for send in (visitor.tap, visitor.submit):
        assert phase_in(send(**form).text) == "play"
