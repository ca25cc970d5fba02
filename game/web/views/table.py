"""The table: look at it, or make a move. The three tables share these views."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from game.engine import IllegalMoveError
from game.table.actions import RefusedError, start_practice
from game.table.game import Kind
from game.table.links import LinkError
from game.table.sitting import Sitting
from game.web.acting import apply_move
from game.web.hosting.gate import Work
from game.web.hosting.limits import admit_analysis
from game.web.moves import Do, UnreadableMoveError, parse_move
from game.web.options import COOKIE, options_of, remember_options
from game.web.presenters.notices import Notice, Trouble, parse_notice
from game.web.presenters.table import present_table
from game.web.stats.tally import record_action
from game.web.store import save_sitting, set_aside, sitting_or_empty

PLAYS_IN_A_DEAL = 52


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, kind: Kind) -> HttpResponse:
    if request.method == "POST":
        return _make_move(request, kind)
    sitting, unreadable = sitting_or_empty(request, kind)
    notice = Trouble.UNREADABLE if unreadable else parse_notice(request.GET.get("notice", ""))
    response = show_table(request, kind, sitting, notice)
    if COOKIE in request.COOKIES:
        remember_options(response, options_of(request))  # or they would expire while in use
    return response


@require_POST
def practise(request: HttpRequest) -> HttpResponse:
    """Take a linked deal to the practice table, from its start or from one of its plays."""
    moment = request.POST.get("at") or None
    try:
        if moment is not None and moment not in map(str, range(PLAYS_IN_A_DEAL)):
            raise LinkError("There is no such moment in this hand.")
        outcome = start_practice(request.POST.get("link", ""), int(moment) if moment else None)
    except LinkError as error:
        return render(request, "pages/problem.html", {"problem": error}, status=400)
    sitting, _ = sitting_or_empty(request, Kind.PRACTICE)
    save_sitting(request, Kind.PRACTICE, sitting.after("", outcome))
    return HttpResponseRedirect(reverse(Kind.PRACTICE), status=303)


def show_table(
    request: HttpRequest,
    kind: Kind,
    sitting: Sitting,
    notice: Notice | None = None,
    status: int = 200,
) -> HttpResponse:
    """The whole page, or for htmx the table alone, with the events of a move just accepted."""
    is_fragment = is_htmx(request)
    accepted = is_fragment and request.method == "POST" and notice is None
    context = present_table(request, kind, sitting, notice, whole=not is_fragment, cued=accepted)
    template = "table/table.html" if is_fragment else "table/page.html"
    return render(request, template, context, status=status)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _make_move(request: HttpRequest, kind: Kind) -> HttpResponse:
    sitting, unreadable = sitting_or_empty(request, kind)
    try:
        move = parse_move(request.POST)
        if move.signature == sitting.last_action:
            return _answer(request, kind, sitting)
        if move.revision != sitting.revision:
            lost = Trouble.UNREADABLE if unreadable else Trouble.EXPIRED
            return _answer(request, kind, sitting, Trouble.STALE if sitting.game else lost)
        if move.do is Do.HINT:
            admit_analysis(request, Work.HINT)
        after = apply_move(kind, sitting, move)
    except UnreadableMoveError:
        return _answer(request, kind, sitting, Trouble.UNREADABLE if unreadable else Trouble.JUNK)
    except IllegalMoveError as error:
        return _answer(request, kind, sitting, error.objection)
    except RefusedError as error:
        return _answer(request, kind, sitting, error.refusal)
    if unreadable:
        set_aside(request, kind)
    if after.game:
        record_action(request, sitting.game, after.game)
    save_sitting(request, kind, after)
    return _answer(request, kind, after)


def _answer(
    request: HttpRequest, kind: Kind, sitting: Sitting, notice: Notice | None = None
) -> HttpResponse:
    if is_htmx(request):
        return show_table(request, kind, sitting, notice)
    address = reverse(kind)
    if notice:
        # The cards go along, so that a refused pass keeps its selection.
        chosen = [code[:2] for code in request.POST.getlist("card")[:13]]
        address += "?" + urlencode({"notice": notice.name.lower(), "card": chosen}, doseq=True)
    return HttpResponseRedirect(address, status=303)
