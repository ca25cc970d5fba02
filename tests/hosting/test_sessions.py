import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import BytesIO

import pytest
from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from game.web.hosting import cookies, middleware, sessions
from tests.hosting import routes

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.hosting.routes")]
COOKIE = settings.SESSION_COOKIE_NAME


@pytest.fixture
def rivals(monkeypatch):
    monkeypatch.setattr(routes, "rivals", [])
    return routes.rivals


def add(client, word):
    return client.post("/add", {"word": word})


def twin_of(client):
    twin = Client()
    twin.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    return twin


def test_a_get_creates_no_session_even_if_the_view_writes(client):
    assert client.get("/add").status_code == 200
    assert not Session.objects.exists()
    assert COOKIE not in client.cookies


def test_a_session_lasts_a_year_from_its_last_write(client):
    add(client, "one")
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    cookie = add(client, "two").cookies[COOKIE]
    assert cookie["max-age"] == 365 * 24 * 60 * 60
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_the_cookie_is_sent_again_only_when_the_row_is_renewed(client):
    add(client, "one")
    assert COOKIE not in add(client, "two").cookies


def test_the_cookie_is_hidden_from_scripts_and_other_sites(client):
    cookie = add(client, "one").cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")


def test_a_view_that_loses_a_race_runs_again_on_the_winners_session(client, rivals):
    add(client, "one")
    rivals += ["two", "three"]
    assert add(client, "four").text == "one two three four"
    assert client.get("/").text == "one two three four"


def test_a_view_that_runs_again_can_read_its_upload_again(client, rivals):
    add(client, "one")
    rivals.append("two")
    assert add(client, BytesIO(b"three")).text == "one two three"


def test_a_view_that_keeps_losing_is_told_to_retry_and_changes_nothing(client, rivals):
    add(client, "one")
    rivals += ["rival"] * middleware.ATTEMPTS
    response = add(client, "mine")
    assert (response.status_code, response["Retry-After"]) == (503, "1")
    assert "mine" not in client.get("/").text


@pytest.mark.django_db(transaction=True)
def test_concurrent_writes_lose_nothing(client):
    add(client, "first")

    def add_ten(writer):
        twin, words = twin_of(client), [f"{writer}{number}" for number in range(10)]
        try:
            return [word for word in words if add(twin, word).status_code == 200]
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        accepted = [word for words in pool.map(add_ten, "abcd") for word in words]
    assert len(accepted) >= 10
    assert sorted(client.get("/").text.split()) == sorted(["first", *accepted])


def test_two_first_posts_from_one_browser_meet_in_one_session(client):
    client.get("/")
    other_tab = twin_of(client)
    add(client, "one")
    assert add(other_tab, "two").text == "one two"
    assert other_tab.cookies[COOKIE].value == client.cookies[COOKIE].value
    assert Session.objects.count() == 1


def test_two_browsers_never_share_a_session():
    for word in ("one", "two"):
        browser = Client()
        browser.get("/")
        assert add(browser, word).text == word


def test_deleting_the_cookie_really_starts_afresh(client):
    client.get("/")
    add(client, "one")
    del client.cookies[COOKIE]
    assert add(client, "two").text == "two"


@pytest.mark.parametrize("key", ["a" * 32, "short", "x" * 500, '"nul\\000inside"', "café" * 8])
def test_a_key_that_the_browser_made_up_is_not_adopted(client, key):
    response = client.post("/add", {"word": "one"}, HTTP_COOKIE=f"{COOKIE}={key}")
    assert response.text == "one"
    assert Session.objects.get().pk == response.cookies[COOKIE].value != key


def test_an_expired_session_is_gone(client):
    add(client, "one")
    Session.objects.update(expire_date=timezone.now())
    assert add(client, "two").text == "two"


def test_a_cookie_outlives_a_spell_on_the_wrong_database(client):
    add(client, "one")
    row = Session.objects.get()
    Session.objects.all().delete()
    assert client.get("/").text == ""
    row.save()
    assert client.get("/").text == "one"


def test_a_session_outlives_writes_to_other_databases(client):
    rows = []
    for word in ("one", "two", "three"):
        assert add(client, word).text == word
        rows.append(Session.objects.get())
        Session.objects.all().delete()
    for row, word in zip(rows * 2, ["one", "two", "three"] * 2, strict=True):
        row.save()
        assert add(client, "more").text == f"{word} more"
        Session.objects.all().delete()


def test_a_browser_holds_only_so_many_other_keys(client):
    for _ in range(cookies.OTHERS_KEPT + 3):
        add(client, "one")
        Session.objects.all().delete()
    assert client.cookies[cookies.OTHERS_COOKIE].value.count(".") == cookies.OTHERS_KEPT


@pytest.mark.parametrize(
    ("held", "found"),
    [("1.{}", "one"), ("1.0123456789abcdef0123456789abcdef..é.{}", "one"), ("2.{}", ""), ("", "")],
)
def test_version_1_of_the_cookie_of_other_keys_opens(client, held, found):
    key = add(client, "one").cookies[COOKIE].value
    sent = f"{COOKIE}={'a' * 32}; hearts_other_sessions={held.format(key)}"
    assert Client().get("/", HTTP_COOKIE=sent).text == found


def test_a_tap_is_one_read_and_one_write(client, django_assert_num_queries):
    add(client, "one")
    with django_assert_num_queries(2) as queries:
        add(client, "two")
    assert "SET expire_date" not in queries[1]["sql"]


def test_djangos_own_store_reads_what_ours_writes(client):
    key = add(client, "één").cookies[COOKIE].value
    assert db.SessionStore(key)["words"] == ["één"]


@pytest.mark.parametrize("damaged", ["", "junk", "e30:1:bad-signature"])
def test_an_unreadable_session_is_reported_and_never_overwritten(client, damaged):
    key = add(client, "one").cookies[COOKIE].value
    Session.objects.update(session_data=damaged)
    assert client.get("/").text == "unreadable"
    add(client, "two")
    assert client.get("/").text == "two"
    assert Session.objects.get(pk=key).session_data == damaged


def test_a_session_comes_back_with_the_key_that_signed_it(client, settings):
    add(client, "one")
    old_key, settings.SECRET_KEY = settings.SECRET_KEY, "another key"
    assert client.get("/").text == "unreadable"
    settings.SECRET_KEY_FALLBACKS = [old_key]
    assert client.get("/").text == "one"


def test_a_session_signed_by_the_first_release_still_opens(settings):
    settings.SECRET_KEY = "a key"
    stored = "eyJ3b3JkcyI6WyJvbmUiXX0:1xgw1x:hpvxrF-LfhH1F-ixdYfXn88VzYMWrY1rY_G7-ihE62I"
    assert sessions.SessionStore().read(stored) == {"words": ["one"]}


def test_an_oversized_session_is_refused_and_the_last_one_stands(client):
    add(client, "one")
    incompressible = BytesIO(secrets.token_hex(sessions.MAX_SESSION_BYTES).encode())
    response = client.post("/upload", {"word": incompressible})
    assert response.status_code == 413
    assert "Nothing was changed" in response.text
    assert client.get("/").text == "one"


@pytest.mark.parametrize(("path", "status"), [("/crash", 500), ("/lose-database", 503)])
def test_a_view_that_fails_saves_nothing(client, path, status):
    client.raise_request_exception = False
    add(client, "one")
    assert client.post(path, {"word": "two"}).status_code == status
    assert client.get("/").text == "one"
