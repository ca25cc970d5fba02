import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from django.contrib.sessions.models import Session

from game.coach.puzzles import PuzzleSummary, Theme, catalogue, find_puzzle
from game.coach.puzzles.solving import NEAREST, next_listing
from game.engine import cards
from game.table.stats.puzzles import FIRST_RATING
from game.web.stores.puzzles import load_answer
from game.words import card_name
from tests.web.solver import Solver, first_of, wrong_card
from tests.web.visitor import cues_in, hand_in, phase_in, status_in, words_in

pytestmark = pytest.mark.django_db

THEMES = sorted({each.theme for each in catalogue()})


def test_looking_stores_nothing_and_a_reload_asks_the_same():
    solver = Solver()
    first = solver.puzzle
    for sheet in ("themes/", "tricks/", "why/", "menu/", "scores/", "this-hand/"):
        assert solver.client.get(f"/puzzles/{sheet}").status_code == 200
    assert (solver.reload().puzzle, Session.objects.count()) == (first, 0)


@pytest.mark.parametrize("theme", THEMES)
def test_before_the_move_no_page_names_a_hidden_card(theme):
    puzzle = first_of(theme)
    view, solver = puzzle.view, Solver(f"/puzzles/{puzzle.id}/")
    pages = solver.page + "".join(solver.sheet(name) for name in ("tricks", "why", "this-hand"))
    pages = re.sub(r'<div id="templates".*?</div>|data-reason=".*?"', "", pages, flags=re.DOTALL)
    hidden = view.unseen - view.passed
    assert [each for each in hidden if f'#{each.code}"' in pages or card_name(each) in pages] == []
    assert set(hand_in(solver.page)) == {each.code for each in view.hand - puzzle.given}
    assert all(card_name(each) in pages for each in view.played | view.passed | view.received)


@pytest.mark.parametrize("theme", THEMES)
def test_before_the_move_the_page_does_not_depend_on_the_answer(theme, monkeypatch):
    puzzle = first_of(theme)
    other = replace(
        puzzle,
        answers=frozenset({wrong_card(puzzle)}),
        reason=first_of(THEMES[THEMES.index(theme) - 1]).reason,
        theme=THEMES[THEMES.index(theme) - 1],
        margin=99,
        rating=1,
    )

    def pages():
        solver = Solver(f"/puzzles/{puzzle.id}/")
        shown = solver.page + solver.sheet("tricks") + solver.sheet("why") + solver.sheet("themes")
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", shown)

    before = pages()
    monkeypatch.setattr("game.web.stores.puzzles.find_puzzle", lambda name: other)
    assert pages() == before


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("is_right", [True, False])
def test_a_verdict_survives_a_reload_and_counts_once(theme, is_right):
    solver = Solver(f"/puzzles/theme/{theme}/")
    asked, form = solver.puzzle, solver.answer_form(is_right)
    assert (asked.theme, solver.verdict) == (theme, None)
    assert len(cues_in(solver.tap(**form).page)) == 1
    puzzles = solver.stats.puzzles
    solver.tap(**form)
    assert (solver.reload().verdict, solver.puzzle) == ("right" if is_right else "wrong", asked)
    assert solver.stats.puzzles == puzzles
    assert (list(puzzles.ids), puzzles.rating > FIRST_RATING) == ([asked.id], is_right)
    assert solver.tap(do="deal").verdict is None
    assert (solver.puzzle != asked, solver.puzzle.theme) == (True, theme)


def test_a_second_tab_cannot_change_an_answer():
    solver = Solver()
    wrong, right = solver.answer_form(False), solver.answer_form(True)
    solver.tap(**wrong).tap(**right)
    assert (solver.verdict, solver.stats.puzzles.solved) == ("wrong", 0)
    assert "out of date" in status_in(solver.page)


def test_next_twice_skips_nothing_and_an_old_answer_changes_nothing():
    solver = Solver()
    old = solver.answer_form(True)
    onward = {"do": "deal", "revision": solver.tap(**old).revision}
    second = solver.tap(**onward).puzzle
    assert solver.tap(**onward).puzzle == solver.tap(**old).puzzle == second
    assert (solver.verdict, solver.stats.puzzles.tried) == (None, 1)


@pytest.mark.parametrize(
    "form",
    [
        {"do": "hint"},
        {"do": "undo"},
        {"do": "play-out"},
        {"do": "sit"},
        {"card": "ZZ"},
        {"do": "pass"},
    ],
)
def test_nothing_but_a_legal_move_is_an_answer(form):
    solver = Solver(f"/puzzles/{first_of(Theme.LEAD).id}/")
    not_held = min(solver.puzzle.view.unseen).code
    for sent in (form, {"card": not_held}):
        assert 'id="status" class="warning"' in solver.tap(**sent).page
    assert (solver.verdict, solver.stats.puzzles.tried) == (None, 0)


def test_a_link_gives_its_puzzle_then_leads_on_and_is_rated_only_once():
    puzzle = first_of(Theme.QUEEN)
    solver = Solver(f"/puzzles/{puzzle.id}/")
    assert f"http://testserver/puzzles/{puzzle.id}/" in solver.sheet("tricks")
    solver.submit(**solver.answer_form(False))
    assert (solver.verdict, "hx-post" in solver.page) == ("wrong", False)
    rating = solver.submit(do="deal").stats.puzzles.rating
    assert (solver.path, solver.verdict) == ("/puzzles/", None)
    solver.open(f"/puzzles/{puzzle.id}/").submit(**solver.answer_form(True))
    assert (solver.verdict, solver.stats.puzzles.rating) == ("right", rating)
    assert "not rated" in solver.page


@pytest.mark.parametrize("path", ["00000000", "%3Cb%3E", "theme/tea", "theme", "a/b/c", "0/why"])
def test_a_wrong_link_gets_a_friendly_page(client, path):
    response = client.get(f"/puzzles/{path}/")
    assert (response.status_code, "Try another puzzle" in response.text) == (404, True)


@pytest.mark.parametrize("theme", [Theme.PASS, Theme.LEAD])
@pytest.mark.parametrize("is_right", [True, False])
def test_show_me_keeps_to_the_stored_answer(theme, is_right):
    solver = Solver(f"/puzzles/{first_of(theme).id}/")
    page = solver.tap(**solver.answer_form(is_right)).sheet("why")
    finding = re.search(r'<p class="finding">.*?</b>', page, re.DOTALL)[0]
    assert ("The coach’s choice is" in finding) == is_right
    puzzle = solver.puzzle
    best = puzzle.given | {min(puzzle.answers)} if is_right else puzzle.best
    assert all(card_name(each) in finding for each in best)
    assert page.count('class="line"') == 2


@pytest.mark.parametrize("theme", [Theme.PASS, Theme.ENDGAME])
def test_a_puzzle_can_be_played_out_for_no_score_and_leads_to_the_next(theme):
    solver = Solver(f"/puzzles/{first_of(theme).id}/")
    puzzle = solver.puzzle
    stats = solver.submit(**solver.answer_form(True)).stats
    solver.submit(do="play-out")
    assert (solver.game.view, solver.verdict) == (puzzle.view, None)
    while phase_in(solver.page) != "match-over":
        solver.tap(**solver.next_form())
    review = re.search(r'id="review" class="button" href="(.*?)"', solver.page)
    if puzzle.view.is_passing:
        assert solver.client.get(unescape(review[1])).status_code == 200
    else:  # it would judge the moves that bots made before the puzzle
        assert review is None
        assert "/hand/" not in solver.sheet("scores")
    assert solver.tap(do="deal").puzzle != puzzle
    assert (
        msgspec.structs.replace(solver.stats, learned=stats.learned),
        "puzzles" in solver.saved,
    ) == (
        stats,
        False,
    )


def playing_out_an_endgame():
    solver = Solver(f"/puzzles/{first_of(Theme.ENDGAME).id}/")
    puzzle = solver.puzzle
    solver.submit(**solver.answer_form(False))
    return solver.submit(do="play-out"), puzzle


def test_undo_goes_back_to_the_puzzle_and_no_further():
    solver, puzzle = playing_out_an_endgame()
    solver.tap(card=wrong_card(puzzle).code)
    assert solver.tap(do="undo").game.view == puzzle.view
    assert re.search(r'id="undo"[^>]*aria-disabled="true"', solver.page)
    assert "no choice of yours" in status_in(solver.tap(do="undo").page)
    assert solver.game.view == puzzle.view


def test_playing_out_leads_back_to_the_verdict_even_by_a_double_tap():
    solver, puzzle = playing_out_an_endgame()
    assert 'id="to-verdict"' in solver.page
    form = {"do": "leave", "revision": solver.revision}
    for _ in range(2):
        assert (solver.tap(**form).verdict, solver.puzzle) == ("wrong", puzzle)
        assert status_in(solver.page) == ""
    assert solver.reload().verdict == "wrong"


@pytest.mark.parametrize("junk", [7, {"version": 2}, {"version": 1, "theme": "tea"}])
def test_a_place_that_cannot_be_read_is_begun_afresh(junk):
    solver = Solver(session={"puzzle": junk, "puzzles": junk})
    assert solver.tap(**solver.answer_form(True)).verdict == "right"


def test_puzzles_come_near_the_rating_and_none_again_until_the_rest_are_used():
    offered = [
        PuzzleSummary(f"{number:08x}", Theme.LEAD, 700 + 10 * number) for number in range(100)
    ]
    tried = []
    for seed in range(len(offered)):
        tried.append(next_listing(offered, tried, 1200, seed).id)
    assert len(set(tried)) == len(offered)
    assert abs(int(tried[0], 16) - 50) <= NEAREST // 2
    assert next_listing(offered, tried, 1200, 0).id == tried[0]


def test_mixed_puzzles_do_not_dwell_on_one_theme():
    offered = [PuzzleSummary(f"{number:08x}", Theme.PASS, 1000) for number in range(20)]
    offered.append(PuzzleSummary("ffffffff", Theme.LEAD, 1100))
    assert next_listing(offered, [offered[0].id], 1000, 0).theme is Theme.LEAD


def test_a_place_of_version_1_opens_for_ever():
    saved = json.loads((Path(__file__).parent.parent / "fixtures" / "puzzle-1.json").read_text())
    theme, puzzle, answer, change = load_answer(SimpleNamespace(session={"puzzle": saved}))
    assert (theme, puzzle, change) == (Theme.QUEEN, "0123abcd", -20)
    assert answer[:3] == (cards("KS"), False, cards("3S 4S"))


def test_the_rating_has_a_chart_and_each_theme_its_count():
    solver = Solver("/puzzles/theme/lead/")
    for is_right in (True, False):
        solver.tap(**solver.answer_form(is_right)).tap(do="deal")
    ratings = [FIRST_RATING, *[each.rating for each in solver.stats.puzzles.attempts]]
    for page in (solver.sheet("themes"), solver.client.get("/stats/").text):
        assert "oldest first: {}; {}; {}.".format(*ratings) in page
    assert "The lead 2 of" in words_in(solver.sheet("themes"))
    assert find_puzzle(next(iter(solver.stats.puzzles.ids))).theme is Theme.LEAD
