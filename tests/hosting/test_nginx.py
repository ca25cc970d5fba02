"""The site in deploy/, run by real nginx, with only its names and ports changed."""

import socket
import ssl
import subprocess
import time
from contextlib import contextmanager

import pytest
from django.conf import settings

from game.lab.serving.browser import Browser
from game.lab.serving.player import Player
from game.lab.serving.server import Server
from tests.hosting.programs import free_port, need
from tests.hosting.visits import fetch_all_that_is_named

MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""
SELF_SIGNED = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
)
SUB_PATH = {"location / ": "location /games/hearts "}
# The least that anyone might write: it strips the sub-path and sends no header of its own.
BARE = {
    "location / ": "location /games/hearts/ ",
    "http://hearts;": "http://hearts/;",
    "proxy_set_header": "#",
}


@contextmanager
def nginx(folder, port, server, edits):
    site = (settings.BASE_DIR / "deploy" / "nginx.conf").read_text()
    for old, new in {
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": str(folder),
        **edits,
    }.items():
        assert old in site
        site = site.replace(old, new)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(MAIN)
    openssl = [need("openssl"), *SELF_SIGNED.split()]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([need("nginx"), "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.01)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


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
