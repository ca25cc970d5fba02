"""Change the secret key without losing a session."""

import os
from collections import Counter
from collections.abc import Iterator

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.utils.crypto import salted_hmac

from config.keys import KEY_FILE
from game.web.hosting.sessions import SessionStore
from game.web.models import SiteValue

SERVING_KEY = "serving-key"
BATCH = 500


def keys_in_use() -> list[str]:
    try:
        return [str(key) for key in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)]
    except ImproperlyConfigured:
        path = settings.DATA_DIR / KEY_FILE
        if os.access(path, os.R_OK):
            raise CommandError(
                f"{path} is empty. Restore a backup with: hearts restore FOLDER. "
                "Or delete the file for a new key, which opens no saved match."
            ) from None
        raise CommandError(
            f"Cannot read the secret key in {settings.DATA_DIR}. "
            "Let this user read it, or set HEARTS_SECRET_KEY."
        ) from None


def note_serving_key() -> None:
    """Store a fingerprint of the signing key, so that `rotate_key` can tell if it is in use."""
    SiteValue.objects.update_or_create(name=SERVING_KEY, defaults={"value": _fingerprint()})


def is_key_being_served() -> bool:
    return SiteValue.objects.filter(name=SERVING_KEY, value=_fingerprint()).exists()


def _fingerprint() -> str:
    return salted_hmac("hearts.serving-key", "", algorithm="sha256").hexdigest()


def sign_sessions_afresh() -> Counter[str]:
    """Sign every readable session with the current key. Players may go on playing."""
    store = SessionStore()
    outcomes: Counter[str] = Counter()
    for key, stored in _stored_sessions():
        if (data := store.read(stored)) is None:
            outcomes["unreadable"] += 1
            continue
        # If the row has changed, its player has just saved it under the current key.
        Session.objects.filter(pk=key, session_data=stored).update(session_data=store.encode(data))
        outcomes["signed"] += 1
    return outcomes


def _stored_sessions() -> Iterator[tuple[str, str]]:
    rows = Session.objects.order_by("pk").values_list("pk", "session_data")
    last = ""
    while batch := list(rows.filter(pk__gt=last)[:BATCH]):
        yield from batch
        last = batch[-1][0]
