import pytest
from axe_playwright_python.sync_playwright import Axe

from game.web.options import CHOICES
from tests.browser.scenes import SCENES, scene

SHEETS = ["menu/", "new/", "options/", "keys/", "scores/", "this-hand/"]
PAGES = ["how-to-play/", "faq/", "fair/", "practice/", *SHEETS]


def violations(table):
    """In every theme."""
    found = []
    for theme in CHOICES["theme"]:
        table.page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        for rule in Axe().run(table.page).response["violations"]:
            found += [(theme, rule["id"], node["target"]) for node in rule["nodes"]]
    return found


@pytest.mark.parametrize("name", SCENES)
def test_each_phase(sit, name):
    assert violations(sit(**scene(name), options={"tracker": True}, reduced_motion="reduce")) == []


def test_a_hint(sit):
    table = sit(**scene("pass"), reduced_motion="reduce")
    table.tap("#hint")
    assert violations(table) == []


@pytest.mark.parametrize("sheet", SHEETS)
def test_each_dialog(sit, sheet):
    table = sit(**scene("crowded"), reduced_motion="reduce")
    table.page.locator(f'a[href="/{sheet}"]').first.dispatch_event("click")
    table.page.wait_for_selector("#sheet[open]")
    assert violations(table) == []


@pytest.mark.parametrize("page", PAGES)
def test_each_page(sit, page):
    table = sit(scene("crowded")["game"], path=f"/{page}", reduced_motion="reduce")
    assert violations(table) == []


def test_the_page_for_a_wrong_address(sit):
    table = sit(path="/nowhere/", reduced_motion="reduce")
    assert violations(table) == []
    assert ["404" in fault for fault in table.faults] == [True]
    table.faults.clear()
