import pytest

from game.lab.serving.browser import Browser
from game.lab.serving.player import Player
from game.lab.serving.server import Server
from tests.hosting.nginx import SUB_PATH, nginx
from tests.hosting.programs import free_port
from tests.hosting.visits import fetch_all_that_is_named

# The least that anyone might write: it strips the sub-path and sends no header of its own.
BARE = {
    "location / ": "location /games/hearts/ ",
    "http://hearts;": "http://hearts/;",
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
        Server(tmp_path, env={"HEARTS_URL": url}) as server,
        nginx(tmp_path, port, server, edits) as tls,
    ):
        browser = Browser(url, tls)
        player = Player(browser)
        dealt = player.tap()
        (cookie,) = [c for c in dealt.headers.get_all("Set-Cookie") if "hearts_sessionid" in c]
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
    from_its_own_address = {"proxy_pass": "proxy_bind 127.0.0.2; proxy_pass"}
    with (
        Server(tmp_path, env=env) as server,
        nginx(tmp_path, port, server, from_its_own_address) as tls,
    ):
        statuses = []
        for claim in ("198.51.100.1", "198.51.100.2"):
            player = Player(Browser(url, tls))
            reply = player.browser.post("/", player.choose(), {"X-Forwarded-For": claim})
            statuses.append(reply.status)
        assert statuses == [200, 429]
