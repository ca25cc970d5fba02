"""Tables that arrive unasked are acted out as a move's answer is."""

from playwright.sync_api import expect

from tests.browser.table import IDLE, LEGAL, NORMAL
from tests.games import game_in, game_where, step

RECEIVE = """async (htmls) => {
  const base = document.querySelector("script[type=module]").src;
  const { receive, idle } = await import(new URL("busy.js", base));
  const { parseTable } = await import(new URL("swap.js", base));
  htmls.forEach((html) => receive(parseTable(html)));
  window.isIdle = false;
  idle().then(() => (isIdle = true));
}"""
FRAGMENT = {"HX-Request": "true"}


def answers_to_moves_made_elsewhere(table, game, count):
    form = table.page.evaluate("Object.fromEntries(new FormData(document.forms.table))")
    for number in range(count):
        after = step(game).game
        card = after.deal.plays[game.deal.play_count].card.code
        move = form | {"card": card, "revision": int(form["revision"]) + number}
        yield table.page.request.post("/", form=move, headers=FRAGMENT).text()
        game = after


def test_tables_are_shown_in_turn_and_a_tap_that_skips_them_plays_nothing(sit):
    game = game_where(lambda game: game.view.tricks)
    table = sit(game, options=NORMAL)
    table.stop_the_clock()
    table.page.evaluate(RECEIVE, list(answers_to_moves_made_elsewhere(table, game, 2)))
    table.page.clock.run_for(500)
    assert sum(line.startswith("You play") for line in table.heard) == 1
    for _ in range(8):
        table.page.tap(LEGAL, force=True)
        table.page.clock.run_for(200)
    assert len(table.hand) == 10
    assert not table.page.evaluate("isIdle")
    table.run_until(IDLE)
    assert table.page.evaluate("isIdle")
    assert sum(line.startswith("You play") for line in table.heard) == 2
    assert table.posts == []


def test_a_table_that_changes_nothing_here_does_not_interrupt_the_choice_of_a_pass(sit):
    table = sit(game_in("pass"), options=NORMAL, script="delete window.localStorage")
    html = table.page.request.get("/", headers=FRAGMENT).text()
    table.stop_the_clock()
    three = table.hand[:3]
    for code in three:
        table.card(code).tap()
        table.page.evaluate(RECEIVE, [html])
    assert table.chosen == three
    expect(table.page.locator("#primary")).to_have_attribute("aria-disabled", "false")
