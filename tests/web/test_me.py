"""A player's own page: one name for every table, the offer of a link, pasting, and "Forget me"."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import set_script_prefix

from game.web.models import Player, StoredRecord
from game.web.options import COOKIE
from game.web.pasted_links import find_link
from tests.games import about_to_win, new_game
from tests.web.friends import Friend, gathered, playing
from tests.web.me import personal_link, short_link
from tests.web.mirrors import Mirror, figures, play_last_card, player_of, restore
from tests.web.visitor import HTMX, Visitor

pytestmark = pytest.mark.django_db

OFFER = "keeps your history safe"


def profile(client):
    page = client.get("/me/").text
    name = re.search(r'name="name" value="([^"]*)"', page)[1]
    return name, re.search(r'name="portrait" value="(\w+)"[^>]*checked', page)[1]


def at_table(friend):
    member = friend.room.seated[friend.seat]
    return member.label, member.portrait


def test_a_visitor_who_looks_or_gives_a_name_makes_no_row(client):
    link = personal_link(Client())
    for path in ("/me/", "/me/forget/", "/carry-on/", "/open/", link):
        assert client.get(path).status_code == 200
    client.post("/me/", {"name": "Zoe", "portrait": "cap"})
    assert profile(client) == ("Zoe", "cap")
    assert Player.objects.count() == Session.objects.count() == 1


def test_the_personal_link_has_a_qr_code(client):
    assert 'class="qr"' in client.post("/me/", {"do": "key"}).text


def test_a_name_reaches_every_table_and_every_device():
    ann, bob = playing(["Ann", "Bob"])
    ann.client.post("/", {"do": "deal", "revision": 0})
    phone = Client()
    phone.post(short_link(ann.client))
    phone.post("/me/", {"name": "<Zoe>", "portrait": "cap"})
    assert at_table(ann) == ("<Zoe>", "cap")
    for page in (bob.look(), ann.client.get("/").text, ann.client.get("/options/").text):
        assert "&lt;Zoe&gt;" in page
    hint = {"do": "hint", "revision": ann.client.session["match"]["revision"]}
    assert "&lt;Zoe&gt;" in ann.client.post("/", hint, headers=HTMX).text


def test_a_name_given_at_one_table_or_in_the_options_is_the_same_name():
    (ann,), second = gathered(["Ann"]), Friend()
    second.client = ann.client
    assert 'value="Ann"' in second.look()
    second.submit(do="sit")
    second.tap(do="rename", name="Zoe", portrait="cap")
    assert at_table(ann) == at_table(second) == profile(ann.client) == ("Zoe", "cap")
    ann.client.post("/options/", {"name": "", "portrait": "beret"})
    assert (profile(ann.client), at_table(ann)) == (("", "beret"), ("Player 1", "beret"))


def test_a_portrait_that_gave_way_at_a_table_is_still_the_players():
    (ann,) = gathered(["Ann"])
    ann.tap(do="rename", portrait="cap")
    bob = Friend(ann.path)
    bob.client.cookies[COOKIE] = "version=2&portrait=cap"
    bob.submit(do="sit", name="Bob")
    assert (at_table(bob), profile(bob.client)) == (("Bob", "compass"), ("Bob", "cap"))


def test_an_old_cookies_name_becomes_the_players():
    laptop, phone = Visitor(new_game()).client, Client()
    laptop.cookies[COOKIE] = "version=2&name=Old&portrait=cap"
    phone.post(short_link(laptop))
    assert profile(phone) == ("Old", "cap")


def test_an_old_seats_name_becomes_the_players():
    _, bob = gathered(["Ann", "Bob"])
    Player.objects.update(name="", portrait="")
    bob.client.cookies.pop(COOKIE, None)
    assert profile(bob.client) == ("Bob", "curls")


@pytest.mark.parametrize(("name", "kept"), [("Zoe", "Zoe"), ("", "Ann")])
def test_joined_players_have_the_links_name_if_it_has_one(client, name, kept):
    (ann,) = gathered(["Ann"])
    client.post("/me/", {"name": name})
    ann.client.post(personal_link(client))
    assert profile(client)[0] == profile(ann.client)[0] == at_table(ann)[0] == kept


@pytest.mark.parametrize("form", [{"name": "x" * 13}, {"name": "Zoe", "portrait": "wren"}])
def test_a_bad_name_or_portrait_is_refused_and_what_was_typed_stays(client, form):
    client.post("/me/", {"name": "Ann"})
    response = client.post("/me/", form)
    assert (response.status_code, f'value="{form["name"]}"' in response.text) == (400, True)
    assert profile(client) == ("Ann", "compass")


def test_forget_me_asks_first_and_then_leaves_nothing_to_come_back_by():
    ann, bob = playing(["Ann", "Bob"])
    restore(ann.client)
    link, phone = personal_link(ann.client), Mirror()
    phone.client.post(link)
    phone.sync()
    ann.client.get("/me/forget/")
    assert figures(ann.client)["played"] == "30"
    for _ in range(2):
        assert "has forgotten you" in ann.client.post("/me/forget/", follow=True).text
    assert (phone.sync().held, Client().get(link).status_code) == ([], 404)
    assert list(Player.objects.values_list("pk", flat=True)) == [player_of(bob.client)]
    assert (Session.objects.count(), StoredRecord.objects.count()) == (1, 0)
    assert "Ann" not in bob.look() + bob.sheet("people") + ann.client.get("/me/").text
    assert ann.path not in ann.client.get("/me/").text


def test_forget_me_deletes_a_match_that_has_no_player_yet():
    Visitor(new_game()).client.post("/me/forget/")
    assert not Session.objects.exists()


def test_the_link_is_offered_once_when_a_match_ends_with_something_to_lose():
    newcomer, veteran = Visitor(about_to_win()), Visitor(about_to_win())
    restore(veteran.client)
    assert OFFER not in play_last_card(newcomer.client).text + veteran.look()
    assert OFFER in play_last_card(veteran.client).text
    assert OFFER not in veteran.look() + veteran.look("friends/")


def test_someone_who_plays_only_with_friends_is_offered_it_before_their_next_table(client):
    restore(client)
    assert [OFFER in client.get("/friends/").text for _ in range(2)] == [True, False]


def test_a_player_who_has_a_link_is_not_offered_one():
    veteran = Visitor(about_to_win())
    restore(veteran.client)
    personal_link(veteran.client)
    assert OFFER not in play_last_card(veteran.client).text


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("  https://example.org/friends/abc234/\n", "/friends/abc234/"),
        ("Join us: «http://10.0.0.2:8000/games/hearts/friends/abc234».", "/friends/abc234/"),
        ("see https://a.example/b and example.org/hand/1a-_B/?at=7!", "/hand/1a-_B/?at=7"),
        ("https://example.org/hand/hand/1aB/", "/hand/1aB/"),
        ("(https://example.org/puzzles/p12/)", "/puzzles/p12/"),
        ("https://example.org/puzzles/theme/moon/", "/puzzles/theme/moon/"),
        ("<http://localhost/carry-on/0f/>", "/carry-on/0f/"),
        ("https://example.org/me/me/link/0f/", "/me/link/0f/"),
        ("//example.org//friends/a/?next=//example.org", "/friends/a/?next="),
    ],
)
def test_a_pasted_link_opens_on_this_site(client, text, address):
    assert client.post("/open/", {"link": text}).url == address


@pytest.mark.parametrize(
    "text", ["", "hello", "https://example.org/", "//example.org", "/\\example.org", "/me/forget/"]
)
def test_other_text_is_refused(client, text):
    response = client.post("/open/", {"link": text})
    assert (response.status_code, "none of this game" in response.text) == (400, True)


def test_a_pasted_link_opens_under_this_servers_sub_path():
    set_script_prefix("/games/")
    try:
        assert find_link("https://example.org/games/friends/abc/") == "/games/friends/abc/"
    finally:
        set_script_prefix("/")
