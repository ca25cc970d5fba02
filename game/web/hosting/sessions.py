"""A database session store whose writes are compare-and-swap.

The stock store lets the later of two requests overwrite the earlier, and a row lock would
stall every player on SQLite while bots think. This one writes only over what it read.
"""

import logging
from http import HTTPStatus
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from game.web.hosting.refusals import NotServedError

logger = logging.getLogger(__name__)

KEY_LENGTH = 32
MAX_SESSION_BYTES = 256 * 1024  # as stored: compressed and signed


class ConflictError(Exception):
    """Another request wrote this session after we read it."""


class SessionStore(db.SessionStore):
    # Stored sessions are signed with this. By default it would follow the class's name.
    key_salt = "django.contrib.sessions.SessionStore"

    def __init__(self, session_key: str | None = None, *, ticket: str | None = None) -> None:
        is_plausible = session_key and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_plausible else None)
        self.unreadable = False
        self._stored: str | None = None
        self._seed = session_key or ticket

    @property
    def is_new(self) -> bool:
        """Would saving add a row?"""
        self.keys()  # loads
        return self._stored is None

    def load(self) -> dict[str, Any]:
        live = Session.objects.filter(pk=self.session_key, expire_date__gt=timezone.now())
        for stored in live.values_list("session_data", flat=True):
            if (data := self.read(stored)) is not None:
                self._stored = stored
                return data
            logger.warning("A session could not be read. Has the secret key changed?")
            self.unreadable = True
        # A save now takes a new key, so an unreadable row is left as it is.
        self._session_key = None
        return {}

    def read(self, stored: str) -> dict[str, Any] | None:
        """Like `decode`, but tells an unreadable session from an empty one."""
        try:
            data = signing.loads(stored, salt=self.key_salt, serializer=self.serializer)
        except (signing.BadSignature, ValueError):
            return None
        return data if isinstance(data, dict) else None

    def create(self) -> None:
        self._session_key = self._stored = None
        self.save()

    def save(self, must_create: bool = False) -> None:
        encoded = self.encode(dict(self.items()))
        if len(encoded) > MAX_SESSION_BYTES:
            raise NotServedError(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                "That is more than the server keeps for one player. Nothing was changed.",
            )
        row = {"session_data": encoded, "expire_date": self.get_expiry_date()}
        if self._stored is None or self.session_key is None:
            self._insert(row)
        elif not Session.objects.filter(pk=self.session_key, session_data=self._stored).update(
            **row
        ):
            raise ConflictError
        self._stored = encoded

    def _insert(self, row: dict[str, Any]) -> None:
        # The key follows from what the browser sent, so that two first requests from one
        # browser meet in one row. Without the secret key, nobody can choose or predict it.
        seed = self._seed or get_random_string(KEY_LENGTH)
        digest = salted_hmac("hearts.session-key", seed, algorithm="sha256").hexdigest()
        self._session_key = self._seed = digest[:KEY_LENGTH]
        try:
            with transaction.atomic():
                Session.objects.create(session_key=self._session_key, **row)
        except IntegrityError:
            raise ConflictError from None


def is_unreadable(request: HttpRequest) -> bool:
    """Does the player have a stored session that cannot be read? It then looks empty."""
    session = request.session
    return isinstance(session, SessionStore) and session.is_new and session.unreadable
