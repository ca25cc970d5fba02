import asyncio
import socket

import pytest

from game.lab.serving.browser import Browser
from game.lab.serving.friend import seat_friends
from game.lab.serving.player import WebPlayer
from tests.hosting.nginx import SUB_PATH, nginx
from tests.hosting.prepared import PreparedServer
from tests.hosting.programs import free_port
from tests.hosting.visits import fetch_all_that_is_named
from tests.hosting.waiting import assert_woken_by, held, holding, play

pytestmark = pytest.mark.slow

# The least that anyone might write: it strips the sub-path and sends no header of its own.
BARE = {
    "location / ": "location /games/hearts/ ",
    "hearts;\n        proxy_http_version": "hearts/;\n        proxy_http_version",
    "proxy_set_header": "#",
}


@pytest.mark.parametrize(
    ("prefix", "edits"),
    [("/", {}), ("/games/hearts/", SUB_PATH), ("/games/hearts/", BARE)],
    ids=["whole site", "sub-path", "bare proxy"],
)
def test_the_public_url_is_all_that_https_behind_nginx_needs(tmp_path, prefix, edits):
    port = free_port()
    url = f"https://localhost:{port}{prefix}"
    with (
        PreparedServer(tmp_path, env={"HEARTS_URL": url}) as server,
        nginx(tmp_path, port, server, edits) as tls,
    ):
        browser = Browser(url, tls)
        player = WebPlayer(browser)
        dealt = player.tap()
        (cookie,) = [c for c in dealt.headers.getall("Set-Cookie") if "hearts_sessionid" in c]
        assert {"Secure", "HttpOnly", "SameSite=Lax", f"Path={prefix}"} <= set(cookie.split("; "))
        assert "max-age" in dealt.headers["Strict-Transport-Security"]

        forged = browser.post(prefix, player.choose(), {"Origin": "https://example.net"})
        assert forged.status == 403
        assert player.look() == player.table

        player.headers = {}  # on without JavaScript, where every move is a redirect
        player.finish_deal()
        replies = fetch_all_that_is_named(browser)
        assert player.table.review in replies
        assert [a for a, r in replies.items() if not a.startswith(prefix) or r.status != 200] == []

        direct = Browser(server.url)
        assert direct.get("/healthz").status == 200
        plain = direct.request("GET", f"{prefix}faq/", {"X-Forwarded-Proto": "http"})
        assert (plain.status, plain.headers["Location"]) == (301, f"{url}faq/")


def test_a_client_cannot_dodge_its_limit_by_claiming_another_address(tmp_path):
    port = free_port()
    url = f"https://localhost:{port}/"
    env = {
        "HEARTS_URL": url,
        "HEARTS_NEW_SESSIONS_PER_HOUR": "1",
        "HEARTS_WORKERS": "1",
        "HEARTS_TRUSTED_PROXIES": "127.0.0.2",
    }
    from_its_own_address = {"proxy_pass ": "proxy_bind 127.0.0.2; proxy_pass "}
    with (
        PreparedServer(tmp_path, env=env) as server,
        nginx(tmp_path, port, server, from_its_own_address) as tls,
    ):
        statuses = []
        for claim in ("198.51.100.1", "198.51.100.2"):
            player = WebPlayer(Browser(url, tls))
            reply = player.browser.post("/", player.choose(), {"X-Forwarded-For": claim})
            statuses.append(reply.status)
        assert statuses == [200, 429]


def test_nginx_logs_no_link_offers_http_2_and_leaves_a_huge_file_to_the_game(tmp_path):
    port, plain_port = free_port(), free_port()
    url = f"https://localhost:{port}/"
    with (
        PreparedServer(tmp_path, env={"HEARTS_URL": url}) as server,
        nginx(tmp_path, port, server, {}, plain_port) as tls,
    ):
        browser = Browser(url, tls)
        assert Browser(f"http://localhost:{plain_port}/").get("/hand/1cards/").status == 301
        browser.get("/hand/1cards/")
        refused = browser.request("POST", "/stats/load", body=bytes(13_000_000))
        assert (refused.status, "Load statistics" in refused.text) == (413, True)
        tls.set_alpn_protocols(["h2", "http/1.1"])
        with tls.wrap_socket(socket.socket(), server_hostname="localhost") as client:
            client.connect(("127.0.0.1", port))
            assert client.selected_alpn_protocol() == "h2"
    assert (tmp_path / "access.log").read_text() == ""


def test_a_shared_table_works_under_a_sub_path_and_no_failure_logs_its_link(tmp_path, capfd):
    port = free_port()
    url = f"https://localhost:{port}/games/hearts/"

    async def visit():
        ann, bob = await seat_friends([url] * 2, tls=tls)
        async with held(bob, 2) as waiting:
            await assert_woken_by(ann, waiting)
        await play([ann, bob], 2)
        return ann

    with (
        PreparedServer(tmp_path, env={"HEARTS_URL": url} | holding(2)) as server,
        nginx(tmp_path, port, server, SUB_PATH) as tls,
    ):
        ann, browser = asyncio.run(visit()), Browser(url, tls)
        table, browser.cookies = ann.table.action, ann.cookies
        key = table.split("/")[-2]
        assert f'value="{url}friends/{key}/"' in browser.get(f"{table}people/").text
        server.kill()
        # nginx would log each of these failures with its path, and the page that it came from.
        for path in (table, f"{table}follow/", f"/games/hearts/carry-on/{key}/", "/games/hearts/"):
            assert browser.get(path, {"Referer": url + table}).status == 502
    assert key not in capfd.readouterr().err + (tmp_path / "access.log").read_text()
