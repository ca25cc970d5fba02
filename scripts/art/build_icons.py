"""Render the home-screen icons in static/img from the deck.

Run `python scripts/art/build_icons.py`. It needs Playwright and `chromium` on the PATH.
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).parents[2] / "static" / "img"
SIZES = (180, 192, 512)

# Two fanned cards, inside the central circle (80% of the width) that a launcher's mask keeps.
ICON = """
<svg viewBox="-50 -50 100 100" style="position: fixed; inset: 0; background: #14503c">
  <g transform="translate(-9 2.5) rotate(-13)">
    <rect x="-18" y="-25.5" width="36" height="51" rx="4" fill="#e2b964"/>
    <use href="#pip-S" transform="translate(-8.5 -15) scale(.55)" fill="#1c1b22"/>
  </g>
  <g transform="translate(7 1) rotate(9)">
    <rect x="-19" y="-26.5" width="38" height="53" rx="4.5" fill="#fdfaf2" stroke="#14503c"/>
    <use href="#pip-H" transform="scale(1.35)" fill="#c0202e"/>
  </g>
</svg>
"""


def main() -> None:
    deck = (IMAGES / "deck.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(deck + ICON)
            page.screenshot(path=IMAGES / f"icon-{size}.png")
        browser.close()


if __name__ == "__main__":
    main()
