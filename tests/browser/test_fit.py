from pathlib import Path

import pytest

from tests.browser.scenes import SCENES, scene
from tests.browser.table import SIZES

MISFITS = Path(__file__).with_name("misfits.js").read_text()
FULLEST = {"tracker": True, "name": "W" * 12}


def misfits(table):
    found = []
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        faults = table.page.evaluate(MISFITS, 360 <= width < height)
        found += [f"{width}×{height}: {fault}" for fault in faults]
    return "\n".join(found)


@pytest.mark.parametrize("name", SCENES)
def test_the_table_fits_every_screen_and_its_targets_suit_a_finger(sit, name):
    assert misfits(sit(**scene(name), options=FULLEST, reduced_motion="reduce")) == ""


@pytest.mark.parametrize("name", ["pass", "crowded"])
def test_a_hint_fits(sit, name):
    table = sit(**scene(name), reduced_motion="reduce")
    table.tap("#hint")
    assert misfits(table) == ""


def test_the_last_trick_fits_without_javascript(sit):
    assert misfits(sit(**scene("crowded"), java_script_enabled=False)) == ""


def test_the_check_notices_a_table_that_does_not_fit(sit):
    table = sit(**scene("pass"), reduced_motion="reduce")
    table.page.evaluate("document.querySelector('#hand').style.setProperty('--step', '70px')")
    assert "360×640: hand is clipped" in misfits(table)


def test_at_twice_the_zoom_the_page_scrolls_down_to_every_control(sit):
    table = sit(**scene("first trick"), size=(640, 360))
    table.take_turn()
    assert len(table.hand) == 12
    assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
