"""Django's defence against forged forms, under a cookie name of our own and at less cost a tap."""

import secrets
from operator import add

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware import csrf
from django.utils.functional import SimpleLazyObject

from game.web.hosting import Handler

RELEASED_COOKIE = "csrftoken"
LETTERS = csrf.CSRF_ALLOWED_CHARS.encode()
PLACE_OF = bytes.maketrans(LETTERS, bytes(range(len(LETTERS))))
LETTER_AT = bytes(LETTERS[place % len(LETTERS)] for place in range(256))


def inherit_cookie(get_response: Handler) -> Handler:
    """A page drawn by the first release has its secret under Django's usual name.

    That cookie is read but never written or deleted: it may be another site's.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if settings.CSRF_COOKIE_NAME not in request.COOKIES and RELEASED_COOKIE in request.COOKIES:
            request.COOKIES[settings.CSRF_COOKIE_NAME] = request.COOKIES[RELEASED_COOKIE]
            request.META["CSRF_COOKIE_NEEDS_UPDATE"] = True
        return get_response(request)

    return middleware


def token_context(request: HttpRequest) -> dict[str, object]:
    """Stands in for Django's own context processor."""
    secret = request.META.get("CSRF_COOKIE")
    is_following = "mark" in request.GET  # a shared table, which asks after every move
    if secret and (request.method == "POST" or is_following):
        return {"csrf_token": _masked(secret.encode())}
    # This also sends the cookie, for another year.
    return {"csrf_token": SimpleLazyObject(lambda: csrf.get_token(request))}


def _masked(secret: bytes) -> str:
    """As Django does, but it would ask the operating system once for each letter."""
    mask = secrets.token_bytes(len(secret)).translate(LETTER_AT)
    sums = bytes(map(add, secret.translate(PLACE_OF), mask.translate(PLACE_OF)))
    return (mask + sums.translate(LETTER_AT)).decode()
