"""Finds what scrolls, overlaps or is too small to tap, at each size of screen."""

from pathlib import Path

from tests.browser.table import SIZES

MISFITS = Path(__file__).with_name("misfits.js").read_text()
FULLEST = {"tracker": True, "moon_warning": True, "name": "W" * 12}


def misfits(table):
    found = []
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        faults = table.page.evaluate(MISFITS, 360 <= width < height)
        found += [f"{width}×{height}: {fault}" for fault in faults]
    return "\n".join(found)
