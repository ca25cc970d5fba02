"""Django decodes the query by the Content-Type's charset before any middleware can object."""

from collections.abc import Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.exceptions import SuspiciousOperation

from game.web.hosting.errors import plain_error
from game.web.language import asked_for
from game.words import gettext, speaking
from game.words.languages import language_of


def refusing_the_undecodable(application: WSGIApplication) -> WSGIApplication:
    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            return application(environ, start_response)
        except (LookupError, UnicodeError, SuspiciousOperation):
            # Only making the request raises these: Django turns later faults into responses.
            with speaking(language_of(asked_for(environ.get("HTTP_ACCEPT_LANGUAGE", "")), False)):
                response = plain_error(
                    HTTPStatus.BAD_REQUEST, gettext("That request cannot be read.")
                )
            start_response("400 Bad Request", list(response.items()))
            return [response.content]

    return guarded
