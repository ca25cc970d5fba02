import pytest
from playwright.sync_api import expect

from game.coach.puzzles import Theme, catalogue, find_puzzle
from game.table.stats.figures import derive
from game.table.stats.saved import format_file, parse_saved
from tests.browser.accessibility import violations
from tests.browser.fit import misfits
from tests.coach.english import english
from tests.table.stats_records import keen
from tests.web.solver import answer_to, first_of, puzzle_at


def on_table(table):
    return puzzle_at(table.page.get_attribute("#table [name=revision]", "value"))


def answer(table, is_right):
    table.tap(f"#card-{answer_to(on_table(table), is_right)}")


def fullest(themes):
    """Among the first few, the most cards in hand with the longest reason."""
    some = [find_puzzle(each.id) for each in catalogue()[::10] if each.theme in themes]
    return max(some, key=lambda each: (len(each.view.hand) > 9, len(english(each.reason))))


@pytest.mark.parametrize("themes", [{Theme.PASS}, set(Theme) - {Theme.PASS}], ids=["pass", "play"])
def test_a_puzzle_and_its_verdict_fit_and_are_accessible(sit, themes):
    table = sit(path=f"/puzzles/{fullest(themes).id}/", reduced_motion="reduce")
    assert (violations(table), misfits(table)) == ([], "")
    answer(table, is_right=False)
    assert "Not quite" in table.heard[-1]
    assert (violations(table), misfits(table)) == ([], "")


def test_the_sheets_and_the_list_of_hands_are_accessible(sit):
    table = sit(path=f"/puzzles/{first_of(Theme.ENDGAME).id}/", reduced_motion="reduce")
    page = table.page
    page.evaluate("text => localStorage.setItem('hearts:/stats/', text)", format_file(keen(3, 9)))
    with page.expect_response("**/stats/mirror"):
        page.reload()
    for tool in ("#themes", "#tricks"):
        table.open_sheet(tool)
        assert violations(table) == []
        table.close_sheet()
    page.goto("/hands/")
    assert violations(table) == []


def test_by_keyboard_alone_and_the_mirror_hears_of_it(sit):
    table = sit(path="/puzzles/")
    first = on_table(table)
    table.card(answer_to(first, True)).focus()
    table.press("Enter")
    assert table.has_focus("[data-verdict=right] #primary")
    mirrored = table.page.wait_for_function("() => localStorage.getItem('hearts:/stats/')")
    assert list(derive(parse_saved(mirrored.json_value()).records).puzzles.ids) == [first.id]
    table.press("Enter")
    assert (on_table(table) != first, table.has_focus("#hand [name=card]")) == (True, True)


def test_a_long_record_reaches_the_mirror_too(sit):
    table = sit(path="/puzzles/")
    page, held = table.page, "localStorage.getItem('hearts:/stats/')"
    page.evaluate("text => localStorage.setItem('hearts:/stats/', text)", format_file(keen()))
    with page.expect_response("**/stats/mirror"):
        page.reload()
    page.reload()
    asked = on_table(table)
    answer(table, is_right=True)
    page.wait_for_function(f"id => {held}.includes(id)", arg=asked.id)
    assert len(derive(parse_saved(page.evaluate(held)).records).played) == 100


@pytest.mark.parametrize("theme", [Theme.PASS, Theme.QUEEN])
def test_on_a_phone_no_card_appears_under_the_button_for_the_next_puzzle(sit, theme):
    table = sit(path=f"/puzzles/theme/{theme}/", reduced_motion="reduce")
    answer(table, is_right=True)
    button = table.page.locator("#primary").bounding_box()
    table.tap("#primary")
    hand = table.page.locator("#hand").bounding_box()
    assert hand["y"] + hand["height"] <= button["y"] + 1


def test_without_javascript(sit):
    table = sit(path="/puzzles/", java_script_enabled=False)
    page = table.page
    page.click("#themes")
    page.get_by_role("link", name="The pass").click()
    page.click(f"#card-{answer_to(on_table(table), True)}")
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    page.click("#primary")
    expect(page.locator("[data-verdict]")).to_have_count(0)
    assert on_table(table).theme is Theme.PASS
