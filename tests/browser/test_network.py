"""Slow and broken connections, other tabs, and the back button."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import IDLE, LEGAL, NORMAL
from tests.games import game_in, game_where, step

pytestmark = pytest.mark.slow


def answer_next_post(table, handler):
    table.page.route(table.page.url, handler, times=1)


def test_the_card_leaves_before_the_server_answers_and_a_slow_answer_is_owned_up_to(sit):
    table, held = sit(game_in("play"), options={"speed": "normal"}), []
    answer_next_post(table, lambda route: held.append(route))
    code = table.legal[0]
    # Within the tap's own task, so before the next frame is drawn.
    is_moving = table.page.locator(LEGAL).first.evaluate(
        """(card) => {
          card.click();
          return document.querySelector("#trick [data-seat=S]").getAnimations().length;
        }"""
    )
    assert is_moving
    expect(table.page.locator("#status")).to_contain_text("Slow connection")
    held[0].continue_()
    table.settle()
    assert code not in table.hand


@pytest.mark.parametrize("reaches_the_server", [False, True])
def test_a_dropped_move_is_retried_and_applied_once(sit, reaches_the_server):
    def drop(route):
        if reaches_the_server:
            route.fetch()
        route.abort()

    table = sit(game_in("play"))
    answer_next_post(table, drop)
    table.take_turn()
    assert "No connection. Your move is kept: trying again…" in table.heard
    assert len(table.posts) == 2
    assert len(table.hand) == len(table.stored.view.hand) == 12
    assert sum(line.startswith("You play") for line in table.heard) == 1
    table.forgive_failed_requests()


def test_offline_the_move_is_kept_whatever_else_is_tried(sit):
    table = sit(game_in("play"))
    table.page.context.set_offline(True)
    table.page.tap(LEGAL)
    with table.page.expect_event("requestfailed", lambda request: "menu" in request.url):
        table.page.tap("#menu")
    table.page.context.set_offline(False)
    table.settle()
    assert [line for line in table.heard if "connection" in line and "kept" not in line] == []
    assert len(table.hand) == 12
    table.forgive_failed_requests()


def test_a_card_that_the_server_cannot_take_goes_back_to_the_hand(sit):
    table = sit(game_in("play"))
    answer_next_post(table, lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"))
    table.take_turn()
    assert "nothing changed" in table.status
    assert table.page.locator("#trick [data-seat=S], .gone").count() == 0
    table.take_turn()
    assert len(table.hand) == 12
    table.forgive_failed_requests()


@pytest.mark.parametrize("content_type", ["text/html", "text/plain"])
def test_a_move_saved_behind_a_proxys_error_is_shown(sit, content_type):
    def fail_afterwards(route):
        route.fetch()
        route.fulfill(status=500, content_type=content_type, body="Oops")

    table = sit(game_in("play"), options=NORMAL)
    answer_next_post(table, fail_afterwards)
    table.take_turn()
    assert len(table.hand) == len(table.stored.view.hand) == 12
    assert sum(line.startswith("You play") for line in table.heard) == 1
    assert not any("nothing changed" in line for line in table.heard)
    table.forgive_failed_requests()


def test_a_server_that_fails_at_everything_is_not_said_to_have_changed_nothing(sit):
    table = sit(game_in("play"), options=NORMAL)
    table.page.route(lambda url: "/static/" not in url, lambda route: route.fulfill(status=500))
    table.take_turn()
    assert "may not have saved" in table.status
    assert len(table.hand) == 13
    table.forgive_failed_requests()


def test_a_move_gets_through_when_every_answer_takes_nine_seconds(sit):
    table, held = sit(game_in("play"), options=NORMAL), []
    table.stop_the_clock()
    table.page.route(table.page.url, lambda route: held.append(route))
    with table.page.expect_request("/"):
        table.page.tap(LEGAL)
    with table.page.expect_event("requestfailed"):
        table.page.clock.run_for(8000)
    with table.page.expect_request("/"):
        table.page.clock.run_for(400)
    table.page.clock.run_for(9000)
    with table.page.expect_response("/"):
        held[1].continue_()
    table.page.wait_for_selector("#announcements :text('You play')", state="attached")
    table.run_until(IDLE)
    assert len(table.posts) == 2
    assert len(table.hand) == 12
    table.forgive_failed_requests()


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_a_sheet_that_is_slow_to_come_says_so(sit, from_the_menu):
    table, held = sit(game_in("play"), options=NORMAL), []
    table.page.route("**/options/", lambda route: held.append(route))
    table.stop_the_clock()
    with table.page.expect_request("**/options/"):
        if from_the_menu:
            table.open_sheet("#menu")
            table.page.click("#sheet :text('Options')")
        else:
            table.page.keyboard.press("o")
    table.page.clock.run_for(1500)
    sign = table.page.locator("#sheet .slow" if from_the_menu else "body > .slow")
    expect(sign).to_have_text("Slow connection. Still waiting…")
    expect(sign).to_be_in_viewport(ratio=1)
    held[0].continue_()
    expect(table.page.locator("#sheet-title")).to_have_text("Options")
    expect(sign).to_have_count(0)


def test_quick_taps_on_undo_each_take_a_card_back(sit):
    def has_three_choices_running(game):
        for _ in range(3):
            if game.phase != "play" or len(game.deal.legal) < 2:
                return False
            game = step(game).game
        return game.phase == "play"

    game = later = game_where(has_three_choices_running)
    for _ in range(3):
        later = step(later).game
    table, held = sit(later, options=NORMAL), []
    undo = table.spot("#undo")
    answer_next_post(table, lambda route: held.append(route))
    table.stop_the_clock()
    with table.page.expect_request("/"):
        for _ in range(3):
            table.page.touchscreen.tap(*undo)
            table.page.clock.run_for(150)
    table.page.clock.run_for(2000)
    held[0].continue_()
    table.page.clock.resume()
    expect(table.page.locator("#hand .held")).to_have_count(len(game.view.hand))
    table.settle()
    assert table.stored.deal == game.deal
    assert len(table.posts) == 3


def test_the_out_of_date_notice_goes_when_a_card_is_chosen(sit):
    table = sit(game_in("pass"), options=NORMAL, path="/?notice=stale")
    assert "out of date" in table.status
    table.card(table.hand[0]).tap()
    assert table.status == "Choose three cards to pass."


def test_mute_reaches_a_second_tab(sit):
    table = sit(options=NORMAL)
    other = table.page.context.new_page()
    other.goto("/")
    for is_muted in ("true", "false"):
        table.page.tap("#mute")
        expect(other.locator("#mute")).to_have_attribute("aria-pressed", is_muted)


def test_a_tab_left_behind_changes_nothing_and_catches_up(sit):
    table = sit(game_in("play"))
    other = type(table)(table.page.context.new_page(), table.page.url)
    other.page.goto("/")
    other.take_turn()
    other.take_turn()
    ahead = table.stored
    table.take_turn()
    assert "out of date" in table.status
    assert table.hand == other.hand
    assert table.stored == ahead


def test_back_forward_and_reload_show_the_table_as_it_is_now(sit):
    table = sit(game_in("play"), path="/faq/")
    table.page.goto("/")
    table.take_turn()
    hand = table.hand
    table.page.go_back()
    table.page.go_forward()
    assert table.hand == hand
    table.page.reload()
    assert table.hand == hand


def test_a_phone_can_put_the_game_on_its_home_screen(sit):
    page = sit().page
    manifest = page.request.get(page.get_attribute("[rel=manifest]", "href")).json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(page.request.get(icon["src"]).ok for icon in manifest["icons"])


PROXY_ERRORS = [(404, "404 page not found"), (502, "Bad Gateway"), (503, "no available server")]


def answer_as_a_proxy(status, text):
    return lambda route: route.fulfill(status=status, content_type="text/plain", body=text)


@pytest.mark.parametrize(("status", "text"), PROXY_ERRORS)
def test_a_proxys_own_error_is_a_lost_connection_and_the_move_is_retried(sit, status, text):
    table = sit(game_in("play"))
    answer_next_post(table, answer_as_a_proxy(status, text))
    table.take_turn()
    assert "No connection. Your move is kept: trying again…" in table.heard
    assert text not in table.heard
    assert len(table.hand) == len(table.stored.view.hand) == 12
    table.forgive_failed_requests()


def test_a_proxys_404_for_a_sheet_is_a_lost_connection(sit):
    table = sit(game_in("play"))
    table.page.route("**/scores/", answer_as_a_proxy(*PROXY_ERRORS[0]))
    table.page.tap("#scores")
    expect(table.page.locator("#status")).to_have_text("No connection. Please try again.")
    table.forgive_failed_requests()


def test_our_own_404_for_a_move_reloads_the_page(sit):
    table = sit(game_in("play"))
    answer_next_post(table, lambda route: route.fulfill(status=404, headers={"X-Hearts": "1"}))
    with table.page.expect_navigation():
        table.page.tap(LEGAL)
    assert len(table.posts) == 1
    table.forgive_failed_requests()
