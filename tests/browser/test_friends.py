"""Several browsers at one table, each with its own cookies."""

import re

import pytest
from playwright.sync_api import expect

from game.engine import Rules
from game.table.friends.cursor import cursor_of
from tests.browser.friends import KEY, PATH, SCENES, as_guest, room, scene, stored
from tests.browser.table import IDLE, NORMAL
from tests.browser.test_accessibility import violations
from tests.browser.test_fit import misfits
from tests.rooms import NAMES, dealt, move, until

DUE = f"{IDLE}:not([data-waiting])"
COUNT_SOUNDS = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...all) {
  window.tones++;
  return start.apply(this, all);
};
"""


def seated(sit, table, count, **arguments):
    stored(table)
    return [sit(path=PATH, cookies=as_guest(name), **arguments) for name in NAMES[:count]]


def take_turn(tables, key=KEY):
    """Whoever is awaited moves, once their own screen has asked them to."""
    before = room(key)
    table = tables[before.awaited[0]]
    seen = cursor_of(before).number
    table.page.wait_for_selector(f"{DUE} [name=seen][value='{seen}']", state="attached")
    table.take_turn()
    assert room(key) != before


def drawn(table, name, within="#table"):
    found = table.page.locator(f"{within} [data-{name}]").all()
    return [each.get_attribute(f"data-{name}") for each in found]


def wait_for_revision(table, revision):
    table.page.wait_for_selector(f"{IDLE} [name=mark][value^='{revision}-']", state="attached")


def test_three_people_go_from_a_link_to_the_end_of_a_hand(sit):
    ann = sit()
    ann.page.tap("#friends")
    ann.page.fill("#guest-name", "Ann")
    ann.page.dblclick("#primary")
    ann.page.wait_for_selector("[data-phase=lobby]")
    path = re.search(r"/friends/\w+/", ann.page.input_value("#lobby-link"))[0]
    bob, cy = sit(path=path), sit(path=path)
    field = cy.page.query_selector("#guest-name")
    field.fill("Cy")
    bob.page.fill("#guest-name", "Bob")
    bob.press("Enter")
    expect(cy.page.locator(".present")).to_contain_text("Bob")
    assert field.evaluate("(it) => it === document.activeElement")
    cy.tap("#primary")
    expect(ann.page.locator(".chairs .name")).to_have_text(["Ann", "Bob", "Cy", "Free seat"])
    ann.page.tap("[name=level][value=hard]")
    expect(bob.page.locator(".terms")).to_have_text("Classic · Hard · To 100")
    ann.open_sheet("#rules")
    ann.page.tap("#sheet [name=level][value=easy]")
    ann.page.tap("#sheet [name=target][value='50']")
    ann.tap("#sheet [value=set-up]")
    expect(bob.page.locator(".terms")).to_have_text("Classic · Easy · To 50")
    ann.tap("#primary")
    key, tables = path.split("/")[2], [ann, bob, cy]
    while not room(key).game.deal.is_over:
        take_turn(tables, key)
    for table in tables:
        table.page.wait_for_selector("[data-phase=hand-over]")
        assert sorted(map(int, drawn(table, "total"))) == sorted(room(key).game.match.totals)
    assert room(key).game.level == "easy"


def test_a_match_ends_on_every_screen_and_a_rematch_waits_for_all(sit):
    def is_ending(table):
        return len(table.game.deal.tricks) == 12 and until(is_over, table).game.is_over

    def is_over(table):
        return table.game.deal.is_over

    tables = seated(sit, until(is_ending, dealt(2, rules=Rules(target=50))), 2)
    while room().matches == 1:
        if room().game.is_over and len(room().awaited) == 1:
            expect(tables[0].page.locator(".awaiting")).to_have_text("Waiting for Bob.")
        take_turn(tables)
    for table in tables:
        table.page.wait_for_selector("[data-phase=pass]")
        assert any("the match" in line for line in table.heard)


def test_a_pass_being_chosen_outlasts_what_the_others_do(sit):
    ann, bob = seated(sit, dealt(2), 2, options=NORMAL)
    chosen = bob.hand[:2]
    for code in chosen:
        bob.card(code).tap()
    ann.open_sheet("#react")
    ann.tap("#sheet [value='react:ouch']")
    expect(bob.page.locator("#announcements")).to_contain_text("Ann says: Ouch")
    ann.page.wait_for_selector(IDLE)
    ann.take_turn()
    expect(bob.page.locator("#seat-E")).not_to_have_class(re.compile("turn"))
    assert bob.chosen == chosen
    assert bob.heard.count("Ann says: Ouch") == 1


def test_options_hold_through_the_next_persons_move(sit):
    ann, bob = seated(sit, dealt(2), 2)
    bob.page.keyboard.press("o")
    bob.page.check("#sheet [name=tracker]")
    bob.page.wait_for_selector(".tracker")
    ann.take_turn()
    wait_for_revision(bob, room().revision)
    assert bob.page.locator(".tracker").count() == 1


def test_the_title_and_a_sound_say_when_it_is_your_turn(sit):
    table = until(lambda t: not t.game.deal.is_passing and t.awaited == (0,), dealt(2))
    table = until(lambda t: t.awaited == (0,) and move(t).awaited == (1,), table)
    ann, bob = seated(sit, table, 2, script=COUNT_SOUNDS)
    assert "Your turn" in ann.page.title()
    assert "Your turn" not in bob.page.title()
    bob.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    bob.page.tap("h1")  # a browser plays nothing before a first touch
    ann.take_turn()
    expect(bob.page).to_have_title(re.compile("^Your turn"))
    assert bob.page.evaluate("tones") > 0  # a hidden tab makes no other sound


def test_a_phone_that_was_offline_catches_up_and_skips_no_trick(sit):
    table = until(lambda table: len(table.game.deal.tricks) == 2, dealt(2))
    (ann,) = seated(sit, table, 1)
    watcher = sit(path=f"{PATH}?watch", options=NORMAL)
    bob = sit(path=PATH, cookies=as_guest("Bob"))
    watcher.page.context.set_offline(True)
    watcher.announce(KEY, room().revision + 1)  # ends the request that was open
    expect(watcher.page.locator("#cut-off")).to_be_visible()
    while len(room().game.deal.tricks) < 5:
        take_turn([ann, bob])
    watcher.page.context.set_offline(False)
    plays = [play.card.code for play in room().game.deal.trick.plays]
    wait_for_revision(watcher, room().revision)
    assert sum("takes the trick" in line for line in watcher.heard) == 3
    assert drawn(watcher, "card", "#trick") == plays
    expect(watcher.page.locator("#cut-off")).to_be_hidden()
    watcher.forgive_failed_requests()


def test_a_move_made_offline_is_kept_and_made_once(sit):
    tables = seated(sit, until(lambda table: not table.game.deal.is_passing, dealt(2)), 2)
    before = room()
    mover, other = tables[before.awaited[0]], tables[1 - before.awaited[0]]
    card = mover.legal[0]
    mover.page.context.set_offline(True)
    mover.card(card).tap()
    expect(mover.page.locator("#status")).to_contain_text("No connection")
    mover.page.context.set_offline(False)
    mover.settle()
    wait_for_revision(other, before.revision + 1)
    assert room().game.deal.plays[before.game.deal.play_count].card.code == card
    assert room().revision == before.revision + 1
    mover.forgive_failed_requests()


def test_without_javascript_the_page_refreshes_while_it_waits(sit):
    ann, bob = seated(sit, move(dealt(2)), 2, java_script_enabled=False)
    for code in bob.hand[:3]:
        bob.card(code).tap()
    bob.page.tap("#primary")
    expect(ann.page.locator("#table")).to_have_attribute("data-phase", "play")


@pytest.mark.parametrize("name", SCENES)
def test_each_scene_fits_and_axe_finds_nothing(sit, name):
    table = sit(**scene(name), reduced_motion="reduce")
    assert violations(table) == []
    # Where a name of twelve wide letters has no room, it ends in an ellipsis.
    shortened = re.compile(r"(320×568|667×375): (Annabelle-Jo|Bartholomew|Christabelle) is cut")
    assert [each for each in misfits(table).splitlines() if not shortened.match(each)] == []


@pytest.mark.parametrize("opener", ["#people", "#react", "#menu"])
def test_axe_finds_nothing_in_a_sheet(sit, opener):
    table = sit(**scene("waiting"), reduced_motion="reduce")
    table.open_sheet(opener)
    assert violations(table) == []


@pytest.mark.parametrize("path", ["/", "/friends/", "/carry-on/"])
def test_axe_finds_nothing_where_a_players_tables_are_listed(sit, path):
    table = sit(**scene("passed") | {"path": path}, reduced_motion="reduce")
    assert violations(table) == []
