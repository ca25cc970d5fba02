"""Faults that Django finds before any view runs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.web.moves import RequestProblem
from game.web.presenters.notices import notice_text
from game.web.tables.table import Table
from game.web.views.table import at_table, show_table, table


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A refused move gets its table again, with a fresh token, so that the next tap works."""
    route = request.resolver_match
    if route is None or route.func is not table:
        problem = notice_text(RequestProblem.FORM_EXPIRED, None)
        return render(request, "pages/problem.html", {"problem": problem}, status=403)
    return _table_again(request, **route.kwargs)


@at_table
def _table_again(request: HttpRequest, table: Table) -> HttpResponse:
    return show_table(request, table, RequestProblem.FORM_EXPIRED, status=403)
