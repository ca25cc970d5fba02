"""Links that hand a session over. The database holds only a digest of each link's secret."""

import secrets
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from game.web.models import Handover


def offer_handover(session_key: str) -> str:
    """A new link replaces any earlier one."""
    secret = secrets.token_hex(16)
    Handover.objects.filter(session_key=session_key).delete()
    Handover.objects.create(digest=_digest(secret), session_key=session_key)
    return secret


def find_handover(secret: str, taker: str = "") -> str | None:
    return _live(secret).filter(taker=taker).values_list("session_key", flat=True).first()


def take_handover(secret: str, taker: str) -> str | None:
    _live(secret).filter(taker="").update(taker=taker)
    return find_handover(secret, taker)


def _live(secret: str) -> QuerySet[Handover]:
    oldest = timezone.now() - Handover.keep_for
    return Handover.objects.filter(digest=_digest(secret), created__gt=oldest)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
