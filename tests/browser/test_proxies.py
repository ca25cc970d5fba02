"""A real browser behind real nginx, because it is the browser that decides a form's origin."""

import re

import pytest
from playwright.sync_api import expect

from tests.hosting.nginx import nginx
from tests.hosting.prepared import PreparedServer
from tests.hosting.programs import free_port

pytestmark = pytest.mark.slow

NO_REFERRER = {"location / {": "location / { add_header Referrer-Policy no-referrer;"}


@pytest.fixture
def page(browser):
    with browser.new_context(ignore_https_errors=True) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


def test_a_table_is_made_through_a_proxy_that_forbids_referrers_and_beside_it(page, tmp_path):
    port = free_port()
    public = f"https://localhost:{port}/"
    with (
        PreparedServer(tmp_path, env={"HEARTS_URL": public}) as server,
        nginx(tmp_path, port, server, NO_REFERRER),
    ):
        for address in (public, server.url):
            page.goto(f"{address}friends/")
            page.click("#primary")
            expect(page).to_have_url(re.compile(rf"{address}friends/\w+/"))


def test_a_tls_proxy_that_the_server_was_not_told_of_is_explained(page, tmp_path):
    port = free_port()
    with PreparedServer(tmp_path) as server, nginx(tmp_path, port, server, {}):
        for path in ("", "friends/"):
            page.goto(f"https://localhost:{port}/{path}")
            page.click("#primary")
            expect(page.get_by_text("HEARTS_URL").first).to_be_visible()
