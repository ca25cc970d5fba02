"""A player's own page and their links, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.games import about_to_win, new_game

SMALL = (320, 568)
KEY = "button[name=do][value=key]"
IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def personal_link(table):
    table.page.goto("/me/")
    table.page.click(KEY)
    return table.page.get_attribute("[data-key-link]", "data-key-link")


def pages(laptop, phone):
    """Open each page in turn, and give its name and the table that shows it."""
    link = personal_link(laptop)
    yield "link", laptop
    phone.page.goto(link)
    yield "join", phone
    phone.page.click("#primary")
    phone.page.wait_for_selector("#table")
    phone.page.goto("/me/")
    yield "me", phone
    phone.page.click(".devices a >> nth=1")
    yield "sign-out", phone
    for path in ("me/forget", "open", "carry-on"):
        phone.page.goto(f"/{path}/")
        yield path, phone
    phone.page.click("form .primary")
    phone.page.wait_for_selector(".invite")
    yield "short-link", phone


def test_axe_finds_nothing_and_every_page_fits_a_small_phone_in_german(sit):
    laptop, phone = (
        sit(game, size=SMALL, options={"language": "de", "name": "W" * 12}, reduced_motion="reduce")
        for game in (new_game(1), new_game(2))
    )
    for name, table in pages(laptop, phone):
        table.page.wait_for_load_state()
        assert (name, violations(table), table.page.evaluate(IS_TOO_WIDE)) == (name, [], False)


@pytest.mark.parametrize("has_script", [True, False])
def test_a_pasted_personal_link_brings_the_match_and_is_in_no_referer(sit, has_script):
    old = sit(about_to_win(), java_script_enabled=has_script)
    card = old.page.get_attribute("[name=card]", "value")
    link = personal_link(old)
    old.page.reload()
    assert old.page.get_attribute("[data-key-link]", "data-key-link") == link

    new, referers = sit(path="/menu/", java_script_enabled=has_script).page, []
    new.on("request", lambda request: referers.append(request.headers.get("referer", "")))
    new.click("text=Open a link")
    new.fill("[name=link]", f"My Hearts link: {link} ")
    new.keyboard.press("Enter")
    new.click("#primary")
    expect(new.locator("[name=card]")).to_have_attribute("value", card)
    assert any(referers)
    assert link.split("/")[-2] not in " ".join(referers)


def test_forget_me_empties_the_browsers_copy_too(sit):
    page = sit(about_to_win()).page
    page.click("[name=card]")
    page.wait_for_function("() => localStorage.getItem('hearts:/stats/')?.includes('match')")
    page.goto("/me/")
    page.click("text=Forget me")
    page.click("button.danger")
    page.wait_for_function("() => !localStorage.getItem('hearts:/stats/')")
    page.goto("/stats/")
    expect(page.locator("[data-stat=played]")).to_have_text("0")
