import gzip
import logging
from io import BytesIO
from ipaddress import ip_network

import pytest
from django.conf import settings

from config.environment import public_url
from config.logs import DiscreetFormatter
from game.web.hosting.guards import MAX_BODY_BYTES, MAX_UPLOAD_BYTES

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.hosting.routes")]


@pytest.fixture
def proxied(settings):
    settings.PUBLIC_URL = public_url({"HEARTS_URL": "https://example.org/hearts"})
    settings.FORCE_SCRIPT_NAME = "/hearts"
    settings.TRUSTED_PROXIES = (ip_network("127.0.0.0/8"), ip_network("10.0.0.0/8"))


@pytest.mark.parametrize("path", ["/", "/no-such-page"])
def test_every_page_has_the_protective_headers(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "same-origin"


def test_pages_are_compressed(client):
    response = client.post("/add", {"word": "long" * 100}, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.content) == b"long" * 100


@pytest.mark.parametrize(
    "host", ["localhost:8000", "192.168.1.20:8000", "[::1]:8000", "pi.local", "pi", "example.org"]
)
def test_local_names_and_the_public_one_are_served(client, proxied, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["example.net", "localhost.example.net", "127.0.0.1.example.net", "a b", "x.example.org"],
)
def test_any_other_name_is_refused_with_advice(client, proxied, host):
    response = client.get("/", headers={"Host": host})
    assert response.status_code == 400
    assert "HEARTS_URL" in response.text


def test_a_large_body_is_refused(client):
    response = client.post("/add", {"word": "x" * MAX_BODY_BYTES})
    assert (response.status_code, response["Content-Type"]) == (413, "text/plain; charset=utf-8")
    assert "64 KB" in response.text


@pytest.mark.parametrize(("size", "status"), [(1024 * 1024 + 1, 200), (MAX_UPLOAD_BYTES, 413)])
def test_a_statistics_file_a_little_too_large_still_reaches_its_view(client, size, status):
    assert client.post("/upload", {"word": BytesIO(b"x" * size)}).status_code == status


@pytest.mark.parametrize(
    ("peer", "forwarded", "client_address"),
    [
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("127.0.0.1", "192.0.2.9, 198.51.100.1", "198.51.100.1"),
        ("127.0.0.1", "192.0.2.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("127.0.0.1", "192.0.2.9, junk", "127.0.0.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"),
    ],
)
def test_only_our_own_proxies_may_name_the_client(client, proxied, peer, forwarded, client_address):
    response = client.get("/whoami", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert response.text.split()[0] == client_address


def test_without_a_public_url_no_proxy_header_is_believed(client):
    headers = {"X-Forwarded-For": "198.51.100.1", "X-Forwarded-Proto": "https"}
    assert client.get("/whoami", headers=headers).text == "127.0.0.1 http /whoami"


@pytest.mark.parametrize("path", ["/whoami", "/hearts/whoami"])
def test_the_proxy_may_strip_the_sub_path_or_not(client, proxied, path):
    assert client.get(path).text == "127.0.0.1 https /hearts/whoami"


def test_the_sub_path_gains_the_slash_that_its_cookies_need(client, proxied):
    response = client.get("/hearts")
    assert (response.status_code, response["Location"]) == (302, "/hearts/")
    assert not response.cookies


def test_a_proxy_can_say_that_a_visitor_came_by_plain_http(client, proxied):
    assert " http " in client.get("/whoami", headers={"X-Forwarded-Proto": "http"}).text


def test_a_crash_is_logged_with_its_traceback_but_no_key_or_card(client, caplog):
    client.raise_request_exception = False
    key = client.post("/add").cookies[settings.SESSION_COOKIE_NAME].value
    client.post("/crash")
    (record,) = caplog.records
    assert key in logging.Formatter().format(record)
    logged = DiscreetFormatter().format(record)
    assert "Traceback" in logged
    assert "in crash" in logged
    assert logged.endswith("ValueError: ** in **")


def test_a_link_is_not_logged():
    record = logging.makeLogRecord({"msg": "Internal Server Error: /deal/1" + "aZ-_9" * 12})
    assert DiscreetFormatter().format(record) == "Internal Server Error: /deal/**"
