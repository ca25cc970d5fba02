"""The table: look at it, or make a move. Every kind of table shares these views."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from game.engine import NO_SCORES, IllegalMoveError
from game.table.actions import RefusedError, start_practice
from game.table.links import LinkError
from game.web.moves import RequestError, parse_move
from game.web.options import COOKIE, remember_options
from game.web.presenters.notices import Notice, parse_notice
from game.web.stores.rooms import NoSuchTableError
from game.web.tables.solo import PracticeTable
from game.web.tables.table import Table
from game.web.way_back import remember_table
from game.words import gettext

PLAYS_IN_A_DEAL = 52


def at_table(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The route names the kind of table, and which one of that kind."""

    @wraps(view)
    def opened(request: HttpRequest, kind: type[Table], **route: str) -> HttpResponse:
        try:
            return view(request, kind(request, **route))
        except NoSuchTableError:
            return render(request, f"{kind.kind}/no_table.html", status=HTTPStatus.NOT_FOUND)

    return opened


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def table(request: HttpRequest, table: Table) -> HttpResponse:
    if request.method == "POST":
        return _make_move(request, table)
    notice = table.trouble or parse_notice(request.GET.get("notice", ""))
    response = show_table(request, table, notice)
    remember_table(request, response)
    if COOKIE in request.COOKIES and not is_htmx(request):
        remember_options(response, table.options)  # or they would expire while in use
    return response


@require_POST
def practise(request: HttpRequest) -> HttpResponse:
    """Take a linked deal to the practice table, from its start or from one of its plays."""
    moment = request.POST.get("at") or None
    totals = NO_SCORES if "afresh" in request.POST else None  # a challenger's are not the sender's
    try:
        if moment is not None and moment not in map(str, range(PLAYS_IN_A_DEAL)):
            raise LinkError(gettext("There is no such moment in this hand."))
        link = request.POST.get("link", "")
        outcome = start_practice(link, int(moment) if moment else None, totals)
    except LinkError as error:
        return render(request, "pages/problem.html", {"problem": error}, status=400)
    table = PracticeTable(request)
    table.keep(outcome)
    return HttpResponseRedirect(table.address, status=HTTPStatus.SEE_OTHER)


def show_table(
    request: HttpRequest, table: Table, notice: Notice | None = None, status: int = 200
) -> HttpResponse:
    """The whole page, or for htmx the table alone, with the events of a move just accepted."""
    is_fragment = is_htmx(request)
    is_answer = is_fragment and request.method == "POST" and notice is None
    context = table.frame() | table.present(notice, is_whole=not is_fragment, is_answer=is_answer)
    template = "table/table.html" if is_fragment else "table/page.html"
    return render(request, template, context, status=status)


def is_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"  # `request.htmx` would copy every header


def _make_move(request: HttpRequest, table: Table) -> HttpResponse:
    notice: Notice | None = None
    try:
        table.act(parse_move(request.POST))
    except RequestError as error:
        notice = table.trouble or error.problem
    except IllegalMoveError as error:
        notice = error.objection
    except RefusedError as error:
        notice = error.refusal
    if is_htmx(request):
        return show_table(request, table, notice)
    address = table.address
    if notice:
        # The cards go along, so that a refused pass keeps its selection.
        chosen = [code[:2] for code in request.POST.getlist("card")[:13]]
        address += "?" + urlencode({"notice": notice.name.lower(), "card": chosen}, doseq=True)
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)
