"""One whole match by touch, and the end of one in each other way that a player might play."""

import re

from game.engine import Rules
from game.words import card_name
from tests.browser.table import DESKTOP, LEGAL
from tests.games import NAMES, step, stored_where

# Skips the pauses for reading and the double-tap guard, which other tests cover.
NO_WAITING = """
const later = setTimeout;
window.setTimeout = (call, ms, ...rest) => later(call, ms <= 1000 ? 0 : ms, ...rest);
"""
KEEP_ANNOUNCEMENTS = """
window.announced = [];
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const change of changes) announced.push(...[...change.addedNodes].map((n) => n.textContent));
}).observe(document.querySelector("#announcements"), { childList: true }));
"""


def near_the_end():
    """A hand's last trick. At least one whole hand follows, and seldom more."""

    def it_is(game):
        if len(game.view.hand) != 1:
            return False
        after = step(game).game
        return not after.is_over and sum(total >= 44 for total in after.match.totals) > 1

    return stored_where("near-the-end", it_is, rules=Rules(target=50))


def totals_shown(table):
    cell = '[data-seat="{}"][data-total]'.format
    return tuple(int(table.page.get_attribute(cell(seat), "data-total")) for seat in "SWNE")


def does(seat, verb):
    return f"{NAMES[seat]} {verb}{'s' * (seat > 0)}"


def test_a_newcomer_plays_a_match_to_100_by_touch(sit):
    table = sit(script=NO_WAITING, reduced_motion="reduce")
    while table.phase != "match-over":
        table.take_turn()
    game = table.stored
    assert totals_shown(table) == game.match.totals
    assert max(game.match.totals) >= 100
    table.page.goto("/stats/")
    assert table.page.inner_text("[data-stat=played]") == "1"
    assert table.page.inner_text("[data-stat=hands]") == str(game.match.deal_number)


def test_a_match_by_keyboard_alone_has_each_play_announced_once_and_in_order(sit):
    game = near_the_end()
    table = sit(game, size=DESKTOP, script=NO_WAITING + KEEP_ANNOUNCEMENTS)
    while not table.has_focus(LEGAL):
        table.press("Tab")
    while (phase := table.phase) != "match-over":
        if phase == "pass":
            for key in ("Space", "Tab", "Enter", "ArrowRight", "Space", "End", "Tab"):
                table.press(key)
        assert table.has_focus(LEGAL if phase == "play" else "#primary")
        table.press("Enter")

    expected = []
    for deal in table.stored.match.finished_deals():
        for trick in deal.tricks:
            expected += [f"{does(seat, 'play')} the {card_name(c)}" for seat, c in trick.plays]
            expected += [f"{does(trick.winner, 'take')} the trick"]
    earlier_hands = len(game.match.past)
    del expected[: 65 * earlier_hands + game.deal.play_count + len(game.deal.tricks)]
    hands = table.stored.match.deal_number - earlier_hands
    announced = table.page.evaluate("announced")
    events = [re.match(r"\w+ (plays? the \w+ of \w+|takes? the trick)", each) for each in announced]
    assert [event[0] for event in events if event] == expected
    assert sum("Totals:" in each for each in announced) == hands
    assert sum(each.startswith("A new hand") for each in announced) == hands - 1 > 0


def test_a_match_without_javascript(sit):
    table = sit(near_the_end(), java_script_enabled=False)
    while (phase := table.phase) != "match-over":
        if phase == "pass":
            for code in table.hand[:3]:
                table.card(code).check()
        with table.page.expect_navigation():
            table.page.click(LEGAL if phase == "play" else "#primary", force=True)
        assert table.page.is_visible(".last-trick .wins") or phase != "play"
    assert totals_shown(table) == table.stored.match.totals
