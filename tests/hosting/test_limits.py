import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from game.web.hosting import limits
from game.web.hosting.errors import NotServedError

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.hosting.routes")]


def test_a_rate_limit_is_spent_at_once_and_refills_steadily():
    limiter = limits.RateLimiter(period=60, sentence="Enough.")
    for _ in range(3):
        limiter.spend("client", limit=3, now=0)
    with pytest.raises(NotServedError) as refused:
        limiter.spend("client", limit=3, now=5)
    assert refused.value.retry_after == 15
    limiter.spend("client", limit=3, now=21)
    with pytest.raises(NotServedError):
        limiter.spend("client", limit=3, now=21)


def test_a_rate_limit_forgets_its_quietest_client_rather_than_grow(monkeypatch):
    monkeypatch.setattr(limits, "CLIENTS_REMEMBERED", 2)
    limiter = limits.RateLimiter(period=60, sentence="Enough.")
    for client in ("quiet", "second", "third", "quiet"):
        limiter.spend(client, limit=1, now=0)
    with pytest.raises(NotServedError):
        limiter.spend("third", limit=1, now=0)


def test_one_client_can_start_only_so_many_sessions(settings):
    settings.NEW_SESSIONS_PER_HOUR = 2
    first, second, third = (Client(REMOTE_ADDR="192.0.2.1") for _ in range(3))
    assert [client.post("/add").status_code for client in (first, second)] == [200, 200]
    refused = third.post("/add")
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 1800
    assert Session.objects.count() == 2
    assert first.post("/add").status_code == 200
    assert Client(REMOTE_ADDR="192.0.2.2").post("/add").status_code == 200


def test_one_client_can_ask_for_only_so_much_analysis(settings):
    settings.ANALYSES_PER_MINUTE = 2
    client = Client(REMOTE_ADDR="192.0.2.3")
    assert [client.get("/analyse").status_code for _ in range(3)] == [200, 200, 429]
    assert client.get("/").status_code == 200
