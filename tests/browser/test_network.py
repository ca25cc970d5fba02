"""Slow and broken connections, other tabs, and the back button."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import LEGAL
from tests.games import game_in


def answer_next_post(table, handler):
    table.page.route(table.page.url, handler, times=1)


def forgive_failed_requests(table):
    table.faults[:] = [
        fault for fault in table.faults if "Failed to load" not in fault and "htmx:" not in fault
    ]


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
    forgive_failed_requests(table)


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
    forgive_failed_requests(table)


def test_a_card_that_the_server_cannot_take_goes_back_to_the_hand(sit):
    table = sit(game_in("play"))
    answer_next_post(table, lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"))
    table.take_turn()
    assert "nothing changed" in table.status
    assert table.page.locator("#trick [data-seat=S], .gone").count() == 0
    table.take_turn()
    assert len(table.hand) == 12
    forgive_failed_requests(table)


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
