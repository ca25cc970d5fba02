"""Sheets: each is an ordinary page, which the table's script opens in a dialog instead."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game.engine import NotationError
from game.table.game import Kind
from game.web.acting import today
from game.web.options import options_of
from game.web.presenters.setup import present_setup
from game.web.presenters.sheets import present_scores, present_this_hand
from game.web.store import sitting_or_empty
from game.web.views.table import is_htmx


def show_sheet(
    request: HttpRequest, name: str, kind: Kind = Kind.MATCH, status: int = 200, **context: Any
) -> HttpResponse:
    frame = "sheets/as_dialog.html" if is_htmx(request) else "sheets/as_page.html"
    context |= {"frame": frame, "kind": kind}
    return render(request, f"sheets/{name}.html", context, status=status)


@require_safe
def menu(request: HttpRequest, kind: Kind) -> HttpResponse:
    sitting = sitting_or_empty(request, kind)[0]
    day = sitting.game.day if sitting.game else None
    is_outdated = day is not None and day < today()
    return show_sheet(request, "menu", kind, is_outdated=is_outdated, revision=sitting.revision)


@require_safe
def keys(request: HttpRequest) -> HttpResponse:
    return show_sheet(request, "keys")


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        # Without a script, the table's form comes here to bring its chosen level along.
        query = urlencode({"level": request.POST.get("level", "")})
        return HttpResponseRedirect(f"{reverse('new-match')}?{query}", status=303)
    sitting, unreadable = sitting_or_empty(request, Kind.MATCH)
    setup = present_setup(sitting.game, request.GET.get("level", ""))
    return show_sheet(request, "new_match", setup=setup, revision=sitting.revision, lost=unreadable)


@require_safe
def scores(request: HttpRequest, kind: Kind) -> HttpResponse:
    game = sitting_or_empty(request, kind)[0].game
    try:
        sheet = game and present_scores(game, options_of(request))
    except NotationError:
        return show_sheet(request, "scores", kind, is_damaged=True)
    return show_sheet(request, "scores", kind, sheet=sheet)


@require_safe
def this_hand(request: HttpRequest, kind: Kind) -> HttpResponse:
    game = sitting_or_empty(request, kind)[0].game
    sheet = game and present_this_hand(game)
    return show_sheet(request, "this_hand", kind, sheet=sheet)
