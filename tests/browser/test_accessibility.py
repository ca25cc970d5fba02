import pytest

from tests.browser.accessibility import violations
from tests.browser.scenes import SCENES, scene

pytestmark = pytest.mark.slow

SHEETS = ["menu/", "new/", "options/", "keys/", "scores/", "this-hand/"]
PAGES = ["how-to-play/", "faq/", "fair/", "practice/", "stats/?game=spot", *SHEETS]


def test_the_check_notices_poor_contrast_in_one_theme_alone(sit):
    table = sit(path="/keys/", reduced_motion="reduce")
    rule = "[data-theme=night] h1 { color: #333 }"
    table.page.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", rule)
    assert violations(table) == [("night", "color-contrast", ["h1"])]


@pytest.mark.parametrize("name", SCENES)
def test_each_phase(sit, name):
    options = {"tracker": True, "moon_warning": True}
    assert violations(sit(**scene(name), options=options, reduced_motion="reduce")) == []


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
