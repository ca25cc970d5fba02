import gzip
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from game.engine import Variant
from game.table.stats.figures import derive
from game.table.stats.saved import MAX_FILE_BYTES, parse_saved
from tests.games import about_to_win
from tests.web.mirrors import restore_backup

FILE = Path(__file__).parent.parent / "fixtures" / "stats-1.json"
VETERAN = FILE.read_text().strip()  # 30 matches
KEY = "hearts:/stats/"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); },
});"""
SMALLEST_BUTTON = """() => Math.min(
  ...[...document.querySelectorAll(".button, summary, [type=file]")]
  .filter((each) => each.checkVisibility())
  .flatMap((each) => [each.offsetWidth, each.offsetHeight]))"""


def totals_in(text):
    return derive(parse_saved(text).records).of(Variant.CLASSIC).totals


def mirrored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def reload_with_mirror(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    with page.expect_response("**/stats/mirror"):
        page.reload()


def wait_for_mirror(page, unlike):
    page.wait_for_function("([key, old]) => localStorage.getItem(key) !== old", arg=[KEY, unlike])
    return totals_in(mirrored(page))


def shows_played(page, matches):
    expect(page.locator("[data-stat=played]")).to_have_text(str(matches))


def posts_of(page):
    posts = []
    page.on("request", lambda request: request.url.endswith("/mirror") and posts.append(request))
    return posts


def forgive_refusals(table):
    table.faults[:] = [fault for fault in table.faults if "status of 4" not in fault]


def test_the_mirrors_script_is_light():
    script = (settings.BASE_DIR / "static" / "js" / "mirror.js").read_bytes()
    assert len(gzip.compress(script)) <= 1200


def test_a_first_visit_stores_nothing_anywhere(sit):
    page = sit().page
    page.goto("/stats/", wait_until="networkidle")
    assert (mirrored(page), Session.objects.count()) == (None, 0)


def test_a_win_reaches_the_mirror_and_survives_the_database(sit):
    table = sit(about_to_win())
    page = table.page
    reload_with_mirror(page, VETERAN)
    wait_for_mirror(page, unlike=VETERAN)  # it is rewritten in the present format
    restored, posts = mirrored(page), posts_of(page)
    table.take_turn()
    assert (wait_for_mirror(page, unlike=restored).played, len(posts)) == (31, 1)
    assert len(posts[0].response().body()) < 1500
    restore_backup({})
    page.goto("/stats/")
    shows_played(page, 31)
    page.reload(wait_until="networkidle")
    shows_played(page, 31)
    assert len(posts) == 3  # Restoring takes two, and the reload none.


def test_a_tab_left_open_cannot_undo_a_reset(sit):
    old = sit().page
    reload_with_mirror(old, VETERAN)
    wait_for_mirror(old, unlike=VETERAN)
    restored, new = mirrored(old), old.context.new_page()
    new.goto("/stats/")
    new.get_by_role("link", name="Reset").click()
    new.get_by_role("button", name="Reset them").click()
    assert wait_for_mirror(old, unlike=restored).played == 0
    with old.expect_response("**/stats/mirror"):
        old.evaluate("document.dispatchEvent(new Event('table:shown'))")
    new.reload(wait_until="networkidle")
    shows_played(new, 0)
    assert parse_saved(mirrored(new)).records == []


def test_a_damaged_mirror_is_kept_until_the_player_discards_it(sit):
    table = sit(about_to_win())
    page = table.page
    reload_with_mirror(page, VETERAN[:500])
    table.take_turn()
    page.goto("/stats/")
    expect(page.get_by_text("was damaged")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert totals_in(mirrored(page)).won == 1
    assert VETERAN[:500] in page.evaluate("Object.values(localStorage)")
    page.get_by_role("button", name="Discard").click()
    assert VETERAN[:500] not in page.evaluate("Object.values(localStorage)")
    forgive_refusals(table)


def test_a_mirror_from_a_newer_version_is_left_alone(sit):
    table, newer = sit(about_to_win()), VETERAN.replace('"version":1', '"version":99')
    reload_with_mirror(table.page, newer)
    table.take_turn()
    table.page.goto("/stats/")
    expect(table.page.get_by_text("newer version")).to_be_visible()
    shows_played(table.page, 1)
    assert mirrored(table.page) == newer
    forgive_refusals(table)


def test_blocked_storage_stops_neither_play_nor_counting(sit):
    table = sit(about_to_win(), script=BLOCK_STORAGE)
    table.take_turn()
    table.page.goto("/stats/")
    expect(table.page.get_by_text("will not store")).to_be_visible()
    shows_played(table.page, 1)


def test_loading_saving_and_resetting_work_without_javascript(sit):
    page = sit(path="/stats/", java_script_enabled=False).page
    page.get_by_role("link", name="Load a file").click()
    page.set_input_files("[type=file]", FILE)
    page.get_by_role("button", name="Read the file").click()
    page.get_by_role("button", name="Replace them").click()
    shows_played(page, 30)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a file").click()
    assert totals_in(download.value.path().read_text()) == totals_in(VETERAN)
    page.get_by_role("link", name="Reset").click()
    page.get_by_role("button", name="Reset them").click()
    shows_played(page, 0)


def load_the_veteran(page):
    page.get_by_role("link", name="Load a file").click()
    page.set_input_files("[type=file]", FILE)
    page.get_by_role("button", name="Read the file").click()
    page.get_by_role("button", name="Replace them").click()
    page.wait_for_load_state("networkidle")


def test_with_no_copy_left_a_message_is_given_and_no_empty_file(sit):
    page = sit(path="/stats/", script=BLOCK_STORAGE).page
    load_the_veteran(page)
    restore_backup({})
    page.get_by_role("link", name="Save a file").click()
    expect(page.get_by_text("No file was saved")).to_be_visible()


@pytest.mark.parametrize("lost", ["database", "connection"])
def test_a_file_is_whole_whatever_was_lost_under_the_open_page(sit, lost):
    table = sit(path="/stats/")
    page = table.page
    load_the_veteran(page)
    if lost == "database":
        restore_backup({})
    else:
        page.route("**/stats/mirror", lambda route: route.fulfill(body="<h1>Wi-Fi sign-in</h1>"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a file").click()
    assert download.value.suggested_filename.startswith("hearts-statistics-20")
    assert totals_in(download.value.path().read_text()) == totals_in(VETERAN)


def test_a_home_screen_app_shares_the_file_or_offers_its_text_and_downloads_nothing(sit):
    app = """navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.shared = await files[0].text(); };"""
    page, downloads = sit(path="/stats/", script=app).page, []
    page.on("download", lambda download: downloads.append(download))
    load_the_veteran(page)
    page.get_by_role("link", name="Save a file").click()
    page.get_by_role("button", name="Share as a file").click()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared.strip() == page.input_value("#file-text")
    page.get_by_role("button", name="Copy the text").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert (totals_in(shared).played, downloads) == (30, [])


def test_a_huge_file_is_refused_before_it_is_sent(sit):
    page = sit(path="/stats/load").page
    huge = {"name": "film.mp4", "mimeType": "video/mp4", "buffer": bytes(MAX_FILE_BYTES + 1)}
    page.set_input_files("[type=file]", huge)
    assert "over 8 MB" in page.locator("[type=file]").evaluate("input => input.validationMessage")
    page.set_input_files("[type=file]", FILE)
    page.get_by_role("button", name="Read the file").click()
    expect(page.get_by_role("button", name="Replace them")).to_be_visible()


@pytest.mark.parametrize(("theme", "width"), [("green", 320), ("blue", 1280), ("night", 360)])
def test_every_statistics_page_fits_and_is_accessible(sit, theme, width):
    page = sit(path="/stats/", size=(width, 640), options={"theme": theme}).page

    def check():
        page.wait_for_load_state()
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(SMALLEST_BUTTON) >= 44

    check()
    page.get_by_role("link", name="Load a file").click()
    check()
    page.set_input_files("[type=file]", FILE)
    page.get_by_role("button", name="Read the file").click()
    check()
    page.get_by_role("button", name="Replace them").click()
    page.get_by_text("List these matches").click()
    check()
    page.get_by_role("link", name="Reset").click()
    check()
