"""Faults that Django finds before any view runs."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.web.hosting.errors import plain_error
from game.web.http import HtmxHttpRequest
from game.web.moves import RequestProblem
from game.web.presenters.notices import notice_text
from game.web.tables.table import Table
from game.web.views import friends
from game.web.views.table import at_table, show_table, table
from game.words import gettext

WRONG_ORIGIN = "Origin checking failed"  # how Django's reason begins


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A refused move gets its table again, with a fresh token, so that the next tap works."""
    if reason.startswith(WRONG_ORIGIN):
        return _wrong_address(request)
    route = request.resolver_match
    if route is None or route.func not in (table, friends.table):
        problem = notice_text(RequestProblem.FORM_EXPIRED, None)
        return render(request, "pages/problem.html", {"problem": problem}, status=403)
    return _table_again(request, **route.kwargs)


@at_table
def _table_again(request: HtmxHttpRequest, table: Table) -> HttpResponse:
    return show_table(request, table, RequestProblem.FORM_EXPIRED, status=403)


def _wrong_address(request: HttpRequest) -> HttpResponse:
    """The form was drawn at an address that is not known to be ours, so trying again is no use."""
    if settings.PUBLIC_URL:
        problem = gettext("Nothing changed, because this game is played at %(address)s")
        problem %= {"address": settings.PUBLIC_URL}
    else:
        problem = gettext(
            "Nothing changed, because this server has not been told the address that you used. "
            "Its host can put that in HEARTS_URL."
        )
    if "HX-Request" in request.headers:
        return plain_error(HTTPStatus.FORBIDDEN, problem)
    context = {"problem": problem, "table_url": settings.PUBLIC_URL}
    return render(request, "pages/problem.html", context, status=HTTPStatus.FORBIDDEN)
