"""A press that skips, closes or opens something never also acts on what appears under it."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import IDLE, LEGAL, NORMAL
from tests.games import game_in, game_where, step

# Puts a control under the finger, wherever the layout has the button that is tapped.
MOVE_TO = """(control, [x, y]) => {
  const box = control.getBoundingClientRect();
  control.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
  control.style.zIndex = 99;
}"""


def mid_hand():
    return game_where(lambda game: game.view.tricks and len(game.deal.legal) > 1)


def last_trick_of_a_match():
    return game_where(lambda game: len(game.view.hand) == 1 and step(game).game.is_over)


def play_by_keyboard(sit, game):
    """The answer has come, and half a second of it has been shown."""
    table = sit(game, options=NORMAL)
    table.stop_the_clock()
    table.page.focus(LEGAL)
    table.page.keyboard.press("Enter")
    table.page.wait_for_selector("#announcements :text('You play')", state="attached")
    table.page.clock.run_for(500)
    return table


def drum(table, press, times, gap):
    for _ in range(times):
        press()
        table.page.clock.run_for(gap)


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize("position", [mid_hand, last_trick_of_a_match])
def test_drumming_on_a_key_skips_ahead_and_does_nothing_more(sit, position, key):
    game = position()
    table = play_by_keyboard(sit, game)
    drum(table, lambda: table.page.keyboard.press(key), 8, 200)
    assert len(table.hand) == len(game.view.hand) - 1
    table.run_until(IDLE)
    assert len(table.posts) == 1
    with table.page.expect_request("/"):
        table.page.keyboard.press(key)


def test_drumming_on_a_card_skips_ahead_and_plays_only_that_card(sit):
    game = mid_hand()
    table = sit(game, options=NORMAL)
    spot = table.spot(f"{LEGAL} >> nth=-1")
    table.stop_the_clock()
    table.page.touchscreen.tap(*spot)
    table.page.wait_for_selector("#announcements :text('You play')", state="attached")
    drum(table, lambda: table.page.touchscreen.tap(*spot), 8, 200)
    assert table.page.locator("#trick .flying").count() == 0
    table.run_until(IDLE)
    assert len(table.posts) == 1


@pytest.mark.parametrize("times", [1, 2])
def test_n_during_a_matchs_last_trick_leaves_the_result_on_show(sit, times):
    table = play_by_keyboard(sit, last_trick_of_a_match())
    drum(table, lambda: table.page.keyboard.press("n"), times, 200)
    table.page.clock.run_for(3000)
    expect(table.page.locator(f"{IDLE} .result")).to_be_visible()
    assert table.page.locator("#sheet:is([open], [aria-busy])").count() == 0
    assert len(table.posts) == 1


@pytest.mark.parametrize(
    ("key", "closer", "beneath"),
    [
        ("s", "#sheet header [data-close]", f"{LEGAL} >> nth=0"),
        ("o", "#sheet :text('Done')", "#undo"),
        ("n", "#sheet :text('Keep playing')", "#hint"),
    ],
)
def test_a_double_tap_that_closes_a_sheet_does_not_go_through(sit, key, closer, beneath):
    game = mid_hand()
    table = sit(game, options=NORMAL, reduced_motion="reduce")
    table.page.route("**/options/", lambda r: r.request.method == "POST" or r.continue_())
    table.page.keyboard.press(key)
    spot = table.spot(closer)
    table.page.locator(beneath).evaluate(MOVE_TO, spot)
    table.stop_the_clock()
    drum(table, lambda: table.page.touchscreen.tap(*spot), 2, 150)
    assert not table.page.is_visible("#sheet")
    assert table.page.is_visible(IDLE)
    table.page.clock.run_for(500)
    with table.page.expect_request("/"):
        table.page.touchscreen.tap(*spot)


def test_enter_twice_on_a_sheets_close_button_plays_no_card(sit):
    table = sit(mid_hand(), options=NORMAL)
    table.page.focus(LEGAL)
    table.page.keyboard.press("s")
    table.page.focus("#sheet[open] header [data-close]")
    table.stop_the_clock()
    drum(table, lambda: table.page.keyboard.press("Enter"), 2, 150)
    assert table.has_focus(LEGAL)
    assert table.page.is_visible(IDLE)


def test_a_double_tap_that_opens_a_sheet_chooses_nothing_in_it(sit):
    table = sit(game_in("play"), options=NORMAL, reduced_motion="reduce")
    spot = table.spot("#new")
    table.stop_the_clock()
    table.open_sheet("#new")
    table.page.locator("#sheet").evaluate("(sheet) => sheet.style.overflow = 'visible'")
    table.page.get_by_text("Abandon and deal").evaluate(MOVE_TO, spot)
    table.page.touchscreen.tap(*spot)
    assert table.page.is_visible("#sheet")
    table.page.clock.run_for(500)
    with table.page.expect_request("/"):
        table.page.touchscreen.tap(*spot)
