"""Give each view a session, and save it exactly once or not at all."""

import logging
from http import HTTPStatus

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.crypto import get_random_string

from game.web.hosting import Handler, limits
from game.web.hosting.refusals import NotServedError, busy, database_away
from game.web.hosting.sessions import KEY_LENGTH, ConflictError, SessionStore

logger = logging.getLogger(__name__)

# Each lost attempt means that another request won, so this many can race and all succeed.
ATTEMPTS = 8
# Stands for a browser until its first write, at no cost to the database.
TICKET_COOKIE = "hearts_ticket"


class SessionMiddleware:
    """Runs the view again when another request changed the session under it.

    A view must therefore keep its effects in the session, or make them safe to repeat.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self._respond(request)
        except Exception as error:
            if (response := self.process_exception(request, error)) is None:
                raise
            return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database failed: %s", error)
            error = database_away()
        if not isinstance(error, NotServedError):
            return None
        request.session.modified = False
        return error.response()

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        for _ in range(ATTEMPTS):
            session = request.session = SessionStore(key, ticket=request.COOKIES.get(TICKET_COOKIE))
            response = self.get_response(request)
            try:
                saved = _save(request, session, response)
            except ConflictError:
                key = session.session_key
                _rewind_uploads(request)
            else:
                _set_cookies(request, session, response, saved=saved)
                return response
        raise busy()


def _save(request: HttpRequest, session: SessionStore, response: HttpResponseBase) -> bool:
    if not session.modified or response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return False
    if session.is_new:
        if request.method != "POST":  # or crawlers would fill the database
            return False
        limits.admit_new_session(request)
    session.save()
    return True


def _rewind_uploads(request: HttpRequest) -> None:
    for _name, uploads in request.FILES.lists():
        for upload in uploads:
            upload.seek(0)


def _set_cookies(
    request: HttpRequest, session: SessionStore, response: HttpResponseBase, *, saved: bool
) -> None:
    if not session.accessed:
        return
    patch_vary_headers(response, ["Cookie"])
    sent = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    # A cookie whose row is missing is left alone: the right database may yet come back.
    if session.session_key and (saved or session.session_key != sent):
        _set_cookie(response, settings.SESSION_COOKIE_NAME, session.session_key)
        if TICKET_COOKIE in request.COOKIES:
            response.delete_cookie(TICKET_COOKIE, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
    elif not sent and TICKET_COOKIE not in request.COOKIES:
        _set_cookie(response, TICKET_COOKIE, get_random_string(KEY_LENGTH))


def _set_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
