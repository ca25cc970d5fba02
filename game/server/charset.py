"""Accept only UTF-8. This cannot be middleware, because Django uses the charset before that."""

import codecs
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.utils.http import parse_header_parameters


def utf8_only(application: WSGIApplication) -> WSGIApplication:
    """Django would decode the query and the form by any codec that is named, even "hex"."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            environ["CONTENT_TYPE"] = _without_charset(environ.get("CONTENT_TYPE", ""))
        except (LookupError, ValueError):
            # No browser sends such a request, so this is not translated.
            start_response("400 Bad Request", [("Content-Type", "text/plain")])
            return [b"A request must be sent as UTF-8."]
        return application(environ, start_response)

    return checked


def _without_charset(content_type: str) -> str:
    """UTF-8 is Django's default. Naming it makes Django parse the query where errors escape."""
    media_type, parameters = parse_header_parameters(content_type)
    if codecs.lookup(parameters.get("charset", "utf-8")).name != "utf-8":
        raise ValueError(content_type)
    boundary = parameters.get("boundary")
    return f'{media_type}; boundary="{boundary}"' if boundary else media_type
