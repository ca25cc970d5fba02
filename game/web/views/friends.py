"""Making a shared table, following it, and the sheets that only it has."""

import secrets
from functools import partial
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game.engine import Seat
from game.table.friends import seats
from game.table.friends.room import Room
from game.table.game import Phase
from game.table.modes import Mode
from game.table.timestamps import now
from game.web.hosting.limits import admit_new_table, admit_spectator
from game.web.hosting.long_poll import has_hung_up
from game.web.moves import RequestError, parse_move
from game.web.options import options_of
from game.web.presenters.friends.member_form import present_member_form
from game.web.presenters.friends.news import REACTIONS, history_of
from game.web.presenters.notices import notice_text
from game.web.stores.players import ensure_player_id, player_id
from game.web.stores.rooms import add_room, key_for, watcher
from game.web.tables.friends import FriendsTable, as_last_seated
from game.web.tables.room_moves import newcomer
from game.web.tables.table import own_tables
from game.web.views.sheets import show_sheet
from game.web.views.table import at_table, is_htmx
from game.words import gettext

HOLD_SECONDS = 25  # nginx gives up on a silent answer after 60
PAUSE_SECONDS = 1  # before a page that could not be held asks again
SPECTATORS_SHARE = 0.5  # of the room for waiting: the rest is kept for players


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _make_table(request)
    options = as_last_seated(options_of(request), player_id(request))
    context = {
        "kind": Mode.FRIENDS.value,
        "phase": Phase.START.value,
        "is_plain": True,
        "revision": str(secrets.randbits(48)),  # names this form, so that it makes one table
        "urls": {"table": reverse(Mode.FRIENDS), "menu": reverse("match-menu")},
        "member_form": present_member_form(Room(), options, ""),
        "own_tables": own_tables(request),
    }
    return render(request, "table/table.html" if is_htmx(request) else "table/page.html", context)


def _make_table(request: HttpRequest) -> HttpResponse:
    try:
        form = parse_move(request.POST).revision
    except RequestError as error:
        context = {"problem": notice_text(error.problem, None)}
        return render(request, "pages/problem.html", context, status=HTTPStatus.BAD_REQUEST)
    admit_new_table(request)
    person, moment = ensure_player_id(request), now()
    host, key = newcomer(request.POST, options_of(request), Room(), person), key_for(person, form)
    add_room(key, seats.put_in_seat(Room(), host, Seat.SOUTH, moment), moment)
    return HttpResponseRedirect(reverse("shared", args=[key]), status=HTTPStatus.SEE_OTHER)


@require_safe
@at_table
def follow(request: HttpRequest, table: FriendsTable) -> HttpResponse:
    """The table, once it is not as the screen's `mark` says. A hidden tab is not held."""
    if table.seat is None:
        admit_spectator(request)
    if table.etag == request.GET.get("mark"):
        if "hidden" in request.GET or not _hold(table):
            return HttpResponse(status=204, headers={"Retry-After": str(PAUSE_SECONDS)})
        last_form = _last_form(table)
        table.load(table.stored.key)
        # A page gets its own move in the answer to its tap. Another tab just asks again.
        if table.etag == request.GET["mark"] or _last_form(table) != last_form:
            return HttpResponse(status=204)
    context = table.frame() | table.present(None, is_whole=False, is_answer=True)
    is_still_joining = "joining" in request.GET and context["phase"] == Phase.JOIN
    template = "friends/join_update.html" if is_still_joining else "table/table.html"
    return render(request, template, context)


def _hold(table: FriendsTable) -> bool:
    change = table.presence.next_change
    seconds = min(HOLD_SECONDS, (change - table.now) / 1000 if change else HOLD_SECONDS)
    share = SPECTATORS_SHARE if table.seat is None else 1
    has_gone = partial(has_hung_up, table.request.META)
    return watcher.wait(table.stored.key, table.room.revision, seconds, share, has_gone)


def _last_form(table: FriendsTable) -> str:
    member = None if table.seat is None else table.room.members[table.seat]
    return member.last_form if member else ""


@require_safe
@at_table
def people(request: HttpRequest, table: FriendsTable) -> HttpResponse:
    context = table.frame() | table.roster() | table.member_form()
    return show_sheet(request, "people", context | {"history": history_of(table.room)})


@require_safe
@at_table
def react(request: HttpRequest, table: FriendsTable) -> HttpResponse:
    reactions = {name: gettext(words) for name, words in REACTIONS.items()}
    return show_sheet(request, "react", table.frame() | {"reactions": reactions})


@require_safe
@at_table
def rules(request: HttpRequest, table: FriendsTable) -> HttpResponse:
    return show_sheet(request, "house_rules", table.frame() | table.roster())
