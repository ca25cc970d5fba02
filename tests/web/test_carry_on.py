import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from game.web.models import Handover
from tests.games import new_game
from tests.web.friends import playing
from tests.web.mirrors import Mirror, restore
from tests.web.visitor import HTMX, Visitor, hand_in

pytestmark = pytest.mark.django_db


def handover_from(client):
    return re.search(r'value="http://[^/]*(/carry-on/[^"]*)"', client.post("/carry-on/").text)[1]


def test_another_device_carries_on_with_the_match_and_the_seats_once():
    ann, _ = playing(["Ann", "Bob"])
    ann.client.post("/", {"do": "deal", "revision": 0}, headers=HTMX)
    ann.client.get("/")
    link, phone = handover_from(ann.client), Client()
    assert "Replace" not in phone.get(link).text
    assert hand_in(phone.post(link, follow=True).text) == hand_in(ann.client.get("/").text) != []
    assert hand_in(phone.get(ann.path).text) == hand_in(ann.look())
    stranger = Client()
    assert (stranger.get(link).status_code, stranger.post(link).status_code) == (404, 404)


def test_a_device_with_its_own_match_is_asked_first_and_a_link_lasts_ten_minutes():
    link, other = handover_from(Visitor(new_game(1)).client), Visitor(new_game(2))
    assert "Keep mine" in other.client.get(link).text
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
    phone.client.post(handover_from(laptop))
    phone.sync()
    assert 'data-stat="played">30<' in laptop.get("/stats/").text


def test_another_device_opens_at_the_table_that_the_first_was_at():
    ann, _ = playing(["Ann", "Bob"])
    assert Client().post(handover_from(ann.client)).url == ann.path
