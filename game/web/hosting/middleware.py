"""Give each view a session, and save it exactly once or not at all."""

import logging
from http import HTTPStatus
from typing import cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from game.web.hosting import Handler, limits
from game.web.hosting.cookies import remember_session, session_of
from game.web.hosting.database_failures import Failure, failure_of, recover_from
from game.web.hosting.errors import (
    NotServedError,
    busy,
    database_damaged,
    database_read_only,
    database_unavailable,
)
from game.web.hosting.sessions import ConflictError, SessionStore

logger = logging.getLogger(__name__)

# Each lost attempt means that another request won, so this many can race and all succeed.
ATTEMPTS = 8
HOW_TO_RESTORE = "Stop the server and restore a backup: hearts restore FOLDER"


class _Retry(HttpResponse):
    """Asks for the view to run again. `process_exception` can return only a response."""


class SessionMiddleware:
    """Runs the view again after a conflicting write, or a lost database connection.

    A view must therefore keep its effects in the session, or make them safe to repeat.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        key = None
        for _ in range(ATTEMPTS):
            request.session = session_of(request, key)
            try:
                response = self._attempt(request)
            except Exception as error:
                if (answer := self.process_exception(request, error)) is None:
                    raise
                response = answer
            if not isinstance(response, _Retry):
                return response
            key = request.session.session_key or key
            _rewind_uploads(request)
        return busy().response()

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        response: HttpResponse
        if isinstance(error, ConflictError):
            response = _Retry()
        elif failure := failure_of(error):
            recover_from(failure)
            response = _Retry() if failure is Failure.DISCONNECTED else _report(failure, error)
        elif isinstance(error, NotServedError):
            response = error.response()
        else:
            return None
        request.session.modified = False
        return response

    def _attempt(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        session = cast(SessionStore, request.session)
        _save(request, session, response)
        remember_session(request, session, response)
        return response


def _save(request: HttpRequest, session: SessionStore, response: HttpResponseBase) -> None:
    if not session.modified or response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return
    if session.is_new:
        if request.method != "POST":  # Otherwise crawlers would fill the database.
            return
        limits.admit_new_session(request)
    session.save()


def _rewind_uploads(request: HttpRequest) -> None:
    for _name, uploads in request.FILES.lists():
        for upload in uploads:
            upload.seek(0)


def _report(failure: Failure, error: Exception) -> HttpResponse:
    if failure is Failure.DAMAGED:
        logger.error("The database is damaged (%s). %s", error, HOW_TO_RESTORE)
        return database_damaged().response()
    if failure is Failure.READ_ONLY:
        logger.error("The database is read-only, and may be a standby or out of space: %s", error)
        return database_read_only().response()
    logger.error("The database failed: %s", error)
    return database_unavailable().response()
