"""Checks on every request, and headers on every response."""

import re
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.shortcuts import render
from django.urls import Resolver404, resolve

from game.web.hosting import Handler
from game.web.hosting.errors import plain_error
from game.words import gettext

KB = 1024
MAX_BODY_BYTES = 64 * KB
# More than the largest statistics file, so that the view explains one that is slightly too large.
MAX_UPLOAD_BYTES = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
UPLOAD_ROUTES = {"stats-load", "stats-replace", "stats-mirror"}
TOO_LARGE = HTTPStatus.REQUEST_ENTITY_TOO_LARGE

# Names that no stranger can point at this machine through public DNS: addresses,
# names without a dot, and the suffixes set aside for private networks.
LOCAL_HOST = re.compile(r"[\d.]+|\[.+\]|[^.]+|.+\.(local|localhost|lan|internal|home\.arpa)")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'; object-src 'none'"
    ),
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Static files, and any view that may be cached, have set their own.
    "Cache-Control": "no-store",
}


def known_hosts_only(get_response: Handler) -> Handler:
    """Like ALLOWED_HOSTS, but it also admits any LAN address. It stops DNS rebinding."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if _has_known_host(request):
            return get_response(request)
        return plain_error(
            HTTPStatus.BAD_REQUEST,
            gettext(
                "This server does not answer to that name. Its host can add it by setting "
                "HEARTS_URL."
            ),
        )

    return middleware


def _has_known_host(request: HttpRequest) -> bool:
    try:
        name, _port = split_domain_port(request.get_host())
    except DisallowedHost:
        return False
    url = settings.PUBLIC_URL
    return bool(LOCAL_HOST.fullmatch(name)) or (url is not None and name == url.hostname)


def protective_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        for name, value in HEADERS.items():
            response.setdefault(name, value)
        if response.status_code == HTTPStatus.NOT_FOUND:
            # A proxy may answer with a 404 of its own while we restart. Pages must tell them apart.
            response["X-Hearts"] = "1"
        return response

    return middleware


def small_bodies_only(get_response: Handler) -> Handler:
    """Refuse a large body by its Content-Length, past which Django never reads."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        declared = str(request.META.get("CONTENT_LENGTH", ""))
        size = int(declared) if declared.isdecimal() else 0
        if size <= MAX_BODY_BYTES:
            return get_response(request)
        if not _is_upload(request):
            sentence = gettext("That request is too large. The limit is %d KB.")
            return plain_error(TOO_LARGE, sentence % (MAX_BODY_BYTES // KB))
        if size > MAX_UPLOAD_BYTES:
            problem = gettext(
                "That file is over 8 MB, too large to be statistics. Nothing was changed."
            )
            return render(request, "stats/load.html", {"problem": problem}, status=TOO_LARGE)
        return get_response(request)

    return middleware


def _is_upload(request: HttpRequest) -> bool:
    try:
        return resolve(request.path_info).url_name in UPLOAD_ROUTES
    except Resolver404:
        return False
