"""The option that plays a forced card, at the normal speed."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.table import IDLE, NORMAL
from tests.games import game_where, session_holding, step, stored_where

AUTO = NORMAL | {"auto_play": True}


def forced_then_a_choice():
    return game_where(
        lambda game: (
            game.view.tricks and len(game.deal.legal) == 1 and len(step(game).game.deal.legal) > 1
        )
    )


def sit_with_the_clock_stopped(sit, game):
    table = sit(game, options=AUTO, path="about:blank")
    table.stop_the_clock()
    table.page.goto("/")
    return table


def assert_plays_one_card(table, game):
    table.page.clock.resume()
    expect(table.page.locator(f"{IDLE} .held")).to_have_count(len(game.view.hand) - 1)
    assert table.stored == step(game).game
    assert len(table.posts) == 1


@pytest.mark.parametrize("focus", ["body", "#undo", "#hint"])
def test_a_forced_card_plays_itself_wherever_the_focus_is(sit, focus):
    game = forced_then_a_choice()
    table = sit_with_the_clock_stopped(sit, game)
    table.page.focus(focus)
    assert_plays_one_card(table, game)


def test_a_forced_card_waits_while_a_sheet_is_open(sit):
    game = forced_then_a_choice()
    table = sit_with_the_clock_stopped(sit, game)
    table.open_sheet("#scores")
    table.page.clock.run_for(5000)
    assert table.page.is_visible(IDLE)
    assert table.posts == []
    table.page.keyboard.press("Escape")
    assert_plays_one_card(table, game)


def test_forced_cards_play_on_to_the_end_of_a_decided_hand(sit):
    game = stored_where(
        "decided-and-forced",
        lambda game: game.view.is_decided and len(game.view.hand) == 2 > len(game.deal.legal),
    )
    table = sit(game, options=AUTO)
    table.page.wait_for_selector(".result")
    assert len(table.posts) == 2


def test_a_forced_card_plays_itself_once_a_newcomers_tip_has_had_time_to_be_read(sit):
    game = forced_then_a_choice()
    session = session_holding(game, tips=[1, game.id, 7, "follow", ""])
    table = sit(options=AUTO, path="about:blank", cookies={settings.SESSION_COOKIE_NAME: session})
    table.stop_the_clock()
    table.page.goto("/")
    table.page.clock.run_for(2500)
    expect(table.page.locator(f"{IDLE} #status.caption")).to_contain_text("Follow suit")
    assert_plays_one_card(table, game)
