"""Faults that Django finds before any view runs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.table.game import Kind
from game.web.presenters.notices import Trouble, notice_text
from game.web.store import sitting_or_empty
from game.web.views.table import show_table


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A refused move gets its table again, with a fresh token, so that the next tap works."""
    name = request.resolver_match.url_name if request.resolver_match else None
    if name not in list(Kind):
        problem = notice_text(Trouble.FORM_EXPIRED, None)
        return render(request, "pages/problem.html", {"problem": problem}, status=403)
    kind = Kind(name or "")
    sitting, _ = sitting_or_empty(request, kind)
    return show_table(request, kind, sitting, Trouble.FORM_EXPIRED, status=403)
