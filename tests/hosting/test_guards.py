import gzip
import logging
import re
from io import BytesIO
from ipaddress import ip_network

import pytest
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.test import Client, RequestFactory

from config.environment import public_url
from config.logs import DiscreetFormatter
from game.server.charset import utf8_only
from game.web.hosting.guards import MAX_BODY_BYTES, MAX_UPLOAD_BYTES

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.hosting.routes")]
FORM = "application/x-www-form-urlencoded"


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


def test_a_statistics_file_a_little_too_large_still_reaches_its_view(client):
    assert client.post("/upload", {"word": BytesIO(b"x" * (1024 * 1024 + 1))}).status_code == 200


def token_in(response):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', response.text)[1]


@pytest.mark.urls("config.urls")
def test_a_far_larger_one_ends_on_the_page_for_loading_whose_form_works():
    client = Client(enforce_csrf_checks=True)
    refused = client.post("/stats/load", {"file": BytesIO(b"x" * MAX_UPLOAD_BYTES)})
    assert (refused.status_code, refused.templates[0].name) == (413, "stats/load.html")
    assert "over 8 MB" in refused.text
    with (settings.BASE_DIR / "tests" / "fixtures" / "stats-1.json").open("rb") as file:
        again = client.post("/stats/load", {"file": file, "csrfmiddlewaretoken": token_in(refused)})
    assert (again.status_code, again.templates[0].name) == (200, "stats/replace.html")


def sent_as(content_type, method="POST"):
    """The status and text of the answer, through the check that a server puts before Django."""
    request = RequestFactory().generic(method, "/", b"word=%C3%A9", FORM)
    statuses = []

    def echo(environ, start_response):
        start_response("200 OK", [])
        return [WSGIRequest(environ).POST["word"].encode()]

    environ = request.environ | {"CONTENT_TYPE": content_type}
    (body,) = utf8_only(echo)(environ, lambda status, headers: statuses.append(status))
    return statuses[0], body.decode()


@pytest.mark.parametrize("kind", [FORM, "multipart/form-data; boundary=b", "text/plain"])
@pytest.mark.parametrize("charset", ["=ISO-8859-1", "=utf-16", "=hex", "=none", "*=none''%41"])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_form_in_another_charset_is_a_bad_request(method, kind, charset):
    status, text = sent_as(f"{kind}; charset{charset}", method)
    assert (status, "UTF-8" in text) == ("400 Bad Request", True)


@pytest.mark.parametrize("charset", ["UTF-8", "utf8", '"utf-8"'])
def test_utf_8_may_be_spelt_in_any_way(charset):
    assert sent_as(f"{FORM}; charset={charset}") == ("200 OK", "é")


@pytest.mark.urls("config.urls")
def test_each_tap_gets_a_newly_masked_token_that_only_its_browser_can_use():
    client, stranger = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    stranger.get("/")
    tokens = [token_in(client.get("/"))]
    for _ in range(20):
        tapped = client.post("/", {"csrfmiddlewaretoken": tokens[-1]}, HTTP_HX_REQUEST="true")
        assert tapped.status_code == 200
        tokens.append(token_in(tapped))
    assert len(set(tokens)) == len(tokens)
    assert stranger.post("/", {"csrfmiddlewaretoken": tokens[-1]}).status_code == 403


@pytest.mark.parametrize("host", ["example.org.", "example.org"])
def test_a_public_name_may_end_in_a_dot(client, settings, host):
    settings.PUBLIC_URL = public_url({"HEARTS_URL": "https://example.org./"})
    assert client.get("/", headers={"Host": host}).status_code == 200
    assert settings.PUBLIC_URL.origin == "https://example.org."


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


@pytest.mark.urls("config.urls")
@pytest.mark.parametrize("path", ["/nowhere/", "/friends/gone/follow/", "/static/nothing.js"])
def test_a_404_of_ours_is_marked_so_that_a_page_can_tell_it_from_a_proxys(client, path):
    response = client.get(path)
    assert (response.status_code, response["X-Hearts"]) == (404, "1")
