"""Use another device: the ten-minute link, the personal link, and signing out."""

import json
import logging
import re
from datetime import timedelta
from hashlib import sha256

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from config.logs import DiscreetFormatter
from game.web.models import Device, Handover
from game.web.presenters.devices import device_name
from game.web.stores.player_lifecycle import join_players
from game.web.tables.match import MatchTable
from tests.games import about_to_win, game_in, game_where, new_game
from tests.web.friends import playing
from tests.web.me import form_in, personal_link, short_link, sign_outs
from tests.web.mirrors import (
    FIXTURES,
    VETERAN,
    Mirror,
    backup,
    figures,
    play_last_card,
    player_of,
    restore,
)
from tests.web.visitor import HTMX, Visitor, hand_in, words_in

pytestmark = pytest.mark.django_db


def test_another_device_carries_on_with_the_match_and_the_seats_once():
    ann, _ = playing(["Ann", "Bob"])
    ann.client.post("/", {"do": "deal", "revision": 0}, headers=HTMX)
    ann.client.get("/")
    link, phone = short_link(ann.client), Client()
    assert "Join the two" not in phone.get(link).text
    assert hand_in(phone.post(link, follow=True).text) == hand_in(ann.client.get("/").text) != []
    assert hand_in(phone.get(ann.path).text) == hand_in(ann.look())
    stranger = Client()
    assert (stranger.get(link).status_code, stranger.post(link).status_code) == (404, 404)


def test_a_device_with_its_own_match_is_asked_first_and_a_link_lasts_ten_minutes():
    link, other = short_link(Visitor(new_game(1)).client), Visitor(new_game(2))
    assert "Join the two" in other.client.get(link).text
    Handover.objects.update(created=timezone.now() - timedelta(minutes=10))
    assert other.client.post(link).status_code == 404
    assert other.game == new_game(2)


@pytest.mark.parametrize("has_lost_its_session", [False, True])
def test_a_reset_on_the_other_device_removes_nothing(has_lost_its_session):
    laptop, phone = Client(), Mirror()
    restore(laptop)
    phone.client.post("/stats/reset")
    phone.sync()
    if has_lost_its_session:
        phone.client = Client()
    phone.client.post(short_link(laptop))
    phone.sync()
    assert 'data-stat="played">30<' in laptop.get("/stats/").text


def test_another_device_opens_at_the_table_that_the_first_was_at():
    ann, _ = playing(["Ann", "Bob"])
    assert Client().post(short_link(ann.client)).url == ann.path


def cards_at(client, path="/"):
    return hand_in(client.get(path).text)


def play_a_card(client):
    """The form names one turn, so only the first legal card is played."""
    page = client.get("/").text
    for card in hand_in(page):
        client.post("/", form_in(page) | {"card": card}, headers=HTMX)
    return cards_at(client)


EITHER_LINK = pytest.mark.parametrize("link_of", [short_link, personal_link])


@EITHER_LINK
def test_a_move_on_one_device_is_seen_on_the_other_and_a_stale_one_is_refused(link_of):
    laptop, phone = Visitor(game_in("play")).client, Client()
    phone.post(link_of(laptop))
    stale, before = laptop.get("/").text, cards_at(laptop)
    after = play_a_card(phone)
    assert len(after) == len(before) - 1
    for card in before:
        laptop.post("/", form_in(stale) | {"card": card}, headers=HTMX)
    assert cards_at(laptop) == after
    assert play_a_card(laptop) == cards_at(phone) != after


def test_of_two_devices_that_tap_at_once_only_one_moves(monkeypatch):
    game = game_where(lambda game: game.phase == "play" and len(game.deal.legal) > 1)
    laptop, phone = Visitor(game).client, Client()
    phone.post(short_link(laptop))
    form, (first, second, *_) = form_in(laptop.get("/").text), sorted(game.deal.legal)
    apply = MatchTable.apply

    def apply_as_the_phone_taps(table, move):
        monkeypatch.undo()
        phone.post("/", form | {"card": first.code}, headers=HTMX)
        return apply(table, move)

    monkeypatch.setattr(MatchTable, "apply", apply_as_the_phone_taps)
    assert "out of date" in laptop.post("/", form | {"card": second.code}, headers=HTMX).text
    left = {card.code for card in game.view.hand - {first}}
    assert set(cards_at(laptop)) == set(cards_at(phone)) == left


def test_a_match_dealt_later_is_shared_too():
    laptop, phone = Client(), Client()
    phone.post(personal_link(laptop))
    phone.post("/", {"do": "deal", "revision": 0})
    assert cards_at(laptop) == cards_at(phone) != []


@EITHER_LINK
def test_two_histories_are_shown_and_then_joined(link_of):
    laptop, phone = Client(), Visitor(about_to_win()).client
    restore(laptop)
    play_last_card(phone)
    link = link_of(laptop)
    assert "Matches 1 30" in words_in(phone.get(link).text)
    assert figures(laptop)["played"] == "30"
    phone.post(link)
    assert figures(laptop)["played"] == figures(phone)["played"] == "31"


@EITHER_LINK
def test_with_a_match_under_way_on_each_neither_is_replaced(link_of):
    laptop, phone = Visitor(new_game(1)), Visitor(about_to_win())
    link, cards = link_of(laptop.client), cards_at(laptop.client)
    assert "Each device keeps its own solo match" in phone.client.get(link).text
    phone.client.post(link)
    assert (laptop.game, phone.game) == (new_game(1), about_to_win())
    assert "Play its solo match here" not in phone.look("me/")
    play_last_card(phone.client)
    bring = re.search(r"/me/devices/\w+/match/", phone.look("me/"))[0]
    assert hand_in(phone.client.post(bring, follow=True).text) == cards == cards_at(laptop.client)


def test_a_match_on_the_new_device_alone_goes_to_both():
    laptop, phone = Client(), Visitor(new_game(2))
    phone.client.post(personal_link(laptop))
    assert phone.game == new_game(2)
    assert cards_at(laptop) == cards_at(phone.client)


def test_a_save_that_cannot_be_read_is_not_replaced():
    phone = Visitor(session={"match": {"version": 99}})
    phone.client.post(short_link(Visitor(new_game(1)).client))
    assert phone.saved["match"] == {"version": 99}


def test_a_double_tap_makes_one_ten_minute_link_and_uses_it_once():
    laptop, phone = Visitor(new_game(1)).client, Client()
    form = form_in(laptop.get("/carry-on/").text)
    link = short_link(laptop, form)
    assert short_link(laptop, form) == link
    assert laptop.post(link).status_code == 303  # Its maker does not use it up.
    assert [phone.post(link).status_code for _ in range(2)] == [303, 303]
    assert Device.objects.count() == 2
    reloaded = laptop.post("/carry-on/", form).text
    assert link not in reloaded
    assert Client().get(short_link(laptop, form_in(reloaded))).status_code == 200


def test_version_1_of_a_sessions_groups_opens():
    groups = json.loads((FIXTURES / "solo-groups-1.json").read_text())
    laptop, phone = Visitor(new_game(1), session=groups).client, Visitor(session=groups).client
    for each in (laptop, phone):
        personal_link(each)
    join_players(player_of(laptop), player_of(phone))
    page = laptop.get("/").text
    laptop.post("/", form_in(page) | {"do": "pass", "card": hand_in(page)[:3]})
    assert cards_at(phone) == cards_at(laptop) != []


def test_a_personal_link_brings_everything_back_when_no_session_is_left():
    ann, _ = playing(["Ann", "Bob"])
    restore(ann.client)
    link, cards, phone = personal_link(ann.client), hand_in(ann.look()), Client()
    Session.objects.filter(pk=ann.client.session.session_key).delete()
    assert 'id="primary"' in phone.get(link).text
    assert not player_of(phone)
    assert ann.path in phone.post(link, follow=True).text
    assert (cards_at(phone, ann.path), figures(phone)["played"]) == (cards, "30")
    assert 'value="Ann"' in phone.get("/me/").text


def test_a_form_sent_twice_gives_one_link_and_an_older_form_undoes_nothing(client):
    first = form_in(client.get("/me/").text)
    old = personal_link(client, first)
    assert personal_link(client, first) == old
    second = form_in(client.get("/me/").text)
    new = personal_link(client, second)
    assert personal_link(client, second) == new
    assert "data-key-link" not in client.post("/me/", first | {"do": "key"}).text
    assert (Client().get(old).status_code, Client().get(new).status_code) == (404, 200)


def test_joined_players_keep_both_links_until_they_are_replaced():
    laptop, phone = Client(), Client()
    links = [personal_link(laptop), personal_link(phone)]
    phone.post(links[0])
    assert [Client().get(link).status_code for link in links] == [200, 200]
    personal_link(phone)
    assert [Client().get(link).status_code for link in links] == [404, 404]


def test_the_secret_is_in_no_row_cookie_log_cache_or_referer(client):
    link, phone = personal_link(client), Client()
    secret = link.split("/")[-2]
    for page in (phone.get(link), phone.get(link[:-2] + "/")):
        assert page["Cache-Control"] == "no-store"
        assert '<meta name="referrer" content="strict-origin">' in page.text
        assert secret[:-1] not in page.text
    phone.post(link, follow=True)
    rows = [vars(row) for model in backup().values() for row in model]
    sessions = [dict(each.session) for each in (client, phone)]
    assert secret not in f"{rows} {sessions} {client.cookies} {phone.cookies}"
    logged = DiscreetFormatter().format(logging.makeLogRecord({"msg": f"{link} {link[:-2]}"}))
    assert secret[:8] not in logged


def test_a_device_that_is_signed_out_stays_out_and_leaves_its_latest_move():
    laptop, phone = Visitor(game_in("play")).client, Mirror()
    restore(laptop)
    phone.client.post(short_link(laptop))
    cards = play_a_card(phone.sync().client)
    _, other = sign_outs(laptop)
    assert "Sign this device out?" in laptop.get(other).text
    assert player_of(phone.client)
    assert [laptop.post(other).status_code for _ in range(2)] == [303, 303]
    assert (phone.sync().held, cards_at(phone.client), sign_outs(phone.client)) == ([], [], [])
    assert (cards_at(laptop), figures(laptop)["played"]) == (cards, "30")


def test_signing_out_the_only_device_says_what_would_be_lost(client):
    restore(client)
    (own,) = sign_outs(client)
    assert "you would lose your history" in client.get(own).text
    link = personal_link(client)
    assert "you would lose your history" not in client.get(own).text
    client.post(own)
    assert figures(client)["played"] == "0"
    client.post(link)
    assert figures(client)["played"] == "30"


def test_a_device_that_is_signed_out_cannot_come_back_by_its_ten_minute_link():
    laptop, phone = Visitor(new_game(1)).client, Visitor(new_game(2)).client
    link = short_link(laptop)
    phone.post(link)
    laptop.post(sign_outs(laptop)[1])
    assert phone.post(link).status_code == 404


@pytest.mark.parametrize("games", [[], [new_game(2)]], ids=["shared", "apart"])
def test_signing_out_says_when_a_solo_match_would_be_lost(games):
    laptop = Visitor(new_game(1)).client
    Visitor(*games).client.post(short_link(laptop))
    warnings = ["will be lost" in laptop.get(each).text for each in sign_outs(laptop)]
    assert warnings == [bool(games)] * 2


def test_a_ten_minute_link_made_before_an_upgrade_still_works():
    laptop, phone = Visitor(new_game(1), session={"stats": {"text": VETERAN}}).client, Client()
    digest = sha256(b"0f").hexdigest()
    Handover.objects.create(digest=digest, session_key=laptop.session.session_key)
    phone.post("/carry-on/0f/")
    assert (cards_at(phone), figures(phone)["played"]) == (cards_at(laptop), "30")


def test_the_daily_deal_is_shared_too():
    laptop, phone = Visitor(new_game(1)), Visitor(kind="daily")
    phone.tap(do="deal")
    phone.tap(**phone.next_form())
    phone.client.post(short_link(laptop.client))
    assert cards_at(laptop.client, "/daily/") == hand_in(phone.look()) != []


def test_nobody_can_sign_out_another_players_device():
    ann, bob = Client(), Client()
    restore(ann)
    personal_link(bob)
    for stranger in (bob, Client()):
        stranger.post(sign_outs(ann)[0])
    assert figures(ann)["played"] == "30"


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Mozilla/5.0 (iPhone; like Mac OS X) AppleWebKit/605 Mobile/15E148", "Safari on iPhone"),
        (
            "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537 Chrome/126 Safari/5",
            "Chrome on Android",
        ),
        ("Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537 Chrome/126 Edg/126", "Edge on Windows"),
        ("<script>", "A browser"),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(header, name):
    assert device_name(header) == name
