"""The ten-minute link, which one other browser can use. Only its secret's digest is stored."""

from django.db.models import QuerySet
from django.utils import timezone

from game.web.models import Handover
from game.web.stores.personal_links import digest_of


def make_short_link(session_key: str, secret: str) -> bool:
    """A new link replaces any earlier one. False if it was made before, and is used or too old."""
    digest = digest_of(secret)
    Handover.objects.filter(session_key=session_key).exclude(digest=digest).delete()
    Handover.objects.get_or_create(digest=digest, defaults={"session_key": session_key})
    return _live(secret).filter(taker="").exists()


def find_short_link(secret: str) -> Handover | None:
    """Whether or not it has been used."""
    return _live(secret).first()


def take_short_link(secret: str, taker: str) -> bool:
    """False if another browser was first."""
    return bool(_live(secret).filter(taker__in=["", taker]).update(taker=taker))


def _live(secret: str) -> QuerySet[Handover]:
    oldest = timezone.now() - Handover.keep_for
    return Handover.objects.filter(digest=digest_of(secret), created__gt=oldest)
