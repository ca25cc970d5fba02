"""Play a hand in Firefox and in WebKitGTK, and keep screenshots to look at.

    xvfb-run -s "-screen 0 1400x1000x24" .venv/bin/python scripts/cross_browser.py FOLDER

It needs the `cross-browser` extra, and on the PATH Firefox, geckodriver and WebKitWebDriver.
"""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

TOP = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TOP))

from game.lab.serving.server import Server  # noqa: E402

SIZES = [(1280, 720), (500, 800)]  # desktop windows go no narrower
MISFITS = (TOP / "tests" / "browser" / "misfits.js").read_text()
WATCH_FOR_ERRORS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


def program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on the PATH.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visit:
    def __init__(self, browser: WebDriver, prefix: Path) -> None:
        self.browser, self.prefix = browser, prefix
        self.faults: list[str] = []

    def has(self, selector: str) -> bool:
        return bool(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def wait_for(self, selector: str) -> None:
        WebDriverWait(self.browser, 60, 0.1).until(lambda _: self.has(selector))

    def click(self, selector: str) -> None:
        self.browser.find_element(By.CSS_SELECTOR, selector).click()
        self.wait_for("#table:not([aria-busy=true]), .page")

    def look(self, name: str, *, is_table: bool = True) -> None:
        for width, height in SIZES:
            self._resize(width, height)
            self.browser.save_screenshot(f"{self.prefix}-{name}-{width}.png")
            if is_table:
                misfits = self.browser.execute_script(f"return ({MISFITS})(false)")
                self.faults += [f"{name} at {width}: {each}" for each in misfits]

    def _resize(self, width: int, height: int) -> None:
        frame = "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        wider, taller = self.browser.execute_script(frame)
        self.browser.set_window_size(width + wider, height + taller)
        painted = "requestAnimationFrame(() => setTimeout(arguments[0], 800))"
        WebDriverWait(self.browser, 60).until(
            lambda browser: browser.execute_script("return innerWidth") == width
        )
        self.browser.execute_async_script(painted)

    def play_a_hand(self, url: str) -> None:
        self.browser.get(url)
        self.browser.execute_script(WATCH_FOR_ERRORS)
        self.look("start")
        self.click("#primary")
        for place in (1, 5, 13):
            self.click(f".held:nth-child({place}) input")
        self.look("pass")
        self.click("#primary")
        for trick in range(13):
            if trick == 3:
                self.click("#hint")
                self.look("play")
            self.click("#hand .held:not([aria-disabled])")
        self.wait_for("[data-phase=hand-over]")
        self.look("summary")
        self.click("#new")
        self.wait_for("#sheet[open]")
        self.look("sheet", is_table=False)
        self.faults += self.browser.execute_script("return faults")
        self.click("#sheet header [data-close]")
        self.click("#review")
        self.wait_for("[data-revealed]")
        self.look("review", is_table=False)


def main(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    launchers: list[Callable[[], WebDriver]] = [firefox, webkit]
    has_faults = False
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        for launch in launchers:
            with launch() as browser:
                visit = Visit(browser, folder / launch.__name__)
                visit.play_a_hand(server.url)
            print(f"{launch.__name__}:", "; ".join(visit.faults) or "no error, and the table fits")
            has_faults = has_faults or bool(visit.faults)
    return int(has_faults)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
