from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.server import cleanup

pytestmark = pytest.mark.django_db


def test_the_cleanup_removes_every_expired_session_and_no_other(monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 2)
    for days in (-5, -4, -3, -2, -1, 1):
        Session.objects.create(pk=f"in {days}", expire_date=timezone.now() + timedelta(days))
    cleanup.delete_expired()
    assert [session.pk for session in Session.objects.all()] == ["in 1"]
