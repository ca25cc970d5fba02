"""Firefox and WebKitGTK, driven by WebDriver on a virtual screen."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.table import IDLE
from tests.hosting.programs import need

# Unlike localhost, this is an insecure origin, as a host's address on the LAN is. No resolver
# knows the name: the test server is the browsers' proxy.
ORIGIN = "http://hearts.internal"
PATIENCE_SECONDS = 90
MISFITS = (Path(__file__).parent / "misfits.js").read_text()
IS_STILL = """return document.getAnimations().every((each) =>
  each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
WATCH_FOR_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


@contextmanager
def acting_as_proxy(live_server):
    """A proxy is asked for a whole address, where Django expects a path."""
    server = live_server.thread.httpd
    application = server.get_app()

    def proxy(environ, start_response):
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(ORIGIN)
        return application(environ, start_response)

    server.set_app(proxy)
    yield Proxy({"proxyType": "manual", "httpProxy": live_server.url.removeprefix("http://")})
    server.set_app(application)


@contextmanager
def virtual_screen():
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


# Selenium is given each driver's path, so it never downloads one.
def firefox(proxy, environment, downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or need("firefox")
    options.proxy = proxy
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    service = webdriver.FirefoxService(need("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(proxy, environment, downloads):
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    service = webdriver.WebKitGTKService(need("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


class Visit:
    def __init__(self, browser, downloads):
        self.browser, self.downloads = browser, downloads
        self.run = browser.execute_script

    def until(self, condition):
        return WebDriverWait(self.browser, PATIENCE_SECONDS, 0.1).until(lambda _: condition())

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def open(self, path):
        self.browser.get(ORIGIN + path)
        self.run(WATCH_FOR_FAULTS)
        # WebKit's driver may return before the page's scripts have run.
        self.until(lambda: self.run("return document.readyState") == "complete")

    def click(self, selector):
        """WebKit's driver does not wait for a smooth scroll to end."""
        control = self.find(selector)
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", control)
        control.click()

    def play(self, selector):
        self.click(selector)
        self.find(IDLE)

    def resize(self, width, height):
        wider, taller = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(width + wider, height + taller)
        self.until(lambda: self.run("return innerWidth") == width)

    def misfits(self):
        self.until(lambda: self.run(IS_STILL))
        return self.run(f"return ({MISFITS})(false)")
