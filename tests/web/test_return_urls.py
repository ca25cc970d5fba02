"""The other pages lead back to the table that the player came from, and nowhere else."""

import re

import pytest
from django.http import HttpResponse
from django.urls import include, path, reverse
from django.urls.base import set_script_prefix

from game.web.return_urls import TABLE_COOKIE, last_table, remember_table

PAGES = ["guide", "faq", "fair", "stats", "stats-load", "stats-reset", "options", "keys", "me"]


def any_table(request, key=""):
    response = HttpResponse()
    remember_table(request, response)
    return response


urlpatterns = [
    *[path(route, any_table) for route in ("", "daily/", "practice/", "friends/<key>/")],
    path("", include("game.web.urls")),
]
pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def ways_back(client, name):
    page = client.get(reverse(name)).text
    label = r"(?:<svg[^>]*><use[^>]*></svg>\s*Table|Go to the table)"
    return set(re.findall(rf'href="([^"]*)">\s*{label}\s*<', page))


@pytest.mark.parametrize("table", ["/daily/", "/practice/", "/friends/aB3-_x/", "/"])
def test_every_page_in_turn_leads_back_to_the_last_table(client, table):
    client.get("/friends/earlier/")
    client.get(table)
    assert [ways_back(client, name) for name in PAGES] == [{table}] * len(PAGES)


def test_only_a_change_of_table_sets_the_cookie(client):
    tables = ["/", "/daily/", "/daily/", "/"]
    assert [TABLE_COOKIE in client.get(table).cookies for table in tables] == [
        False,
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    "value",
    [
        *["1//example.com/", "1/\\example.com/", "1https://example.com/", "1javascript:x"],
        *["1/friends/../", '1/friends/"><b>/', "1/no-such-table/", "2/daily/", "/daily/", ""],
    ],
)
def test_any_other_cookie_leads_to_the_match(client, value):
    client.cookies[TABLE_COOKIE] = value
    assert ways_back(client, "guide") == {"/"}


def test_the_way_back_stays_under_a_sub_path(rf):
    request = rf.get("/daily/", SCRIPT_NAME="/hearts")
    request.COOKIES[TABLE_COOKIE] = any_table(request).cookies[TABLE_COOKIE].value
    set_script_prefix("/hearts/")
    try:
        assert last_table(request) == "/hearts/daily/"
    finally:
        set_script_prefix("/")
