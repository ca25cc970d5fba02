"""Write the session and other rows in one commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django.db import transaction
from django.http import HttpRequest

from game.web.hosting import limits
from game.web.hosting.database import release_connection
from game.web.hosting.sessions import SessionStore


@contextmanager
def session_transaction(request: HttpRequest) -> Iterator[None]:
    """The session's changes so far are written first. On a conflict, the view runs again."""
    session = cast(SessionStore, request.session)
    if session.modified and session.is_new:
        limits.admit_new_session(request)
    with transaction.atomic():
        if session.modified:
            session.save()
            session.modified = False
        yield
    release_connection()
