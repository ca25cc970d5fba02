"""Sheets: each is an ordinary page, which the table's script opens in a dialog instead."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game.engine import STANDARD_RULES, NotationError
from game.web.presenters.setup import present_setup
from game.web.presenters.sheets import present_scores, present_this_hand
from game.web.presenters.table import Context
from game.web.tables.solo import MatchTable
from game.web.tables.table import Table, own_tables, today
from game.web.views.table import at_table, is_htmx


def show_sheet(
    request: HttpRequest, name: str, context: Context, status: int = 200
) -> HttpResponse:
    frame = "sheets/as_dialog.html" if is_htmx(request) else "sheets/as_page.html"
    return render(request, f"sheets/{name}.html", context | {"frame": frame}, status=status)


@require_safe
@at_table
def menu(request: HttpRequest, table: Table) -> HttpResponse:
    return show_sheet(request, "menu", table.frame() | {"own_tables": own_tables(request)})


@require_safe
def keys(request: HttpRequest) -> HttpResponse:
    return show_sheet(request, "keys", {})


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        # Without a script, the table's form comes here to bring its chosen level along.
        query = urlencode({"level": request.POST.get("level", "")})
        return HttpResponseRedirect(f"{reverse('new-match')}?{query}", status=303)
    table = MatchTable(request)
    rules, level = table.usual
    if request.GET.get("rules") == "standard":  # the game that the lessons taught
        rules = STANDARD_RULES
    context = {
        "setup": present_setup(rules, level, chosen=request.GET.get("level", "")),
        "is_under_way": table.is_under_way,
        "lost": table.trouble,
    }
    return show_sheet(request, "new_match", table.frame() | context)


@require_safe
@at_table
def scores(request: HttpRequest, table: Table) -> HttpResponse:
    game, context = table.game, table.frame()
    try:
        context["sheet"] = game and present_scores(game, table.viewer_of(game), today())
    except NotationError:
        context["is_damaged"] = True
    return show_sheet(request, "scores", context)


@require_safe
@at_table
def this_hand(request: HttpRequest, table: Table) -> HttpResponse:
    game = table.game
    sheet = game and present_this_hand(game, table.viewer_of(game), today())
    return show_sheet(request, "this_hand", table.frame() | {"sheet": sheet})
