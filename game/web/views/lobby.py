"""Before the cards: making a shared table, and choosing its game."""

import secrets
from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from game.table.friends.presence import Presence
from game.table.friends.room import Room
from game.table.game import Phase
from game.table.modes import Mode
from game.table.timestamps import now
from game.web.actions import lobby
from game.web.hosting.limits import admit_new_table
from game.web.http import HtmxHttpRequest
from game.web.moves import RequestError, parse_move
from game.web.presenters.friends.listing import Listing
from game.web.presenters.friends.member_form import MemberForm, present_member_form
from game.web.presenters.notices import notice_text
from game.web.presenters.screen import Screen, Status, TableInfo
from game.web.stores.players import ensure_player_id, player_id
from game.web.stores.profiles import player_options, save_seat_profile
from game.web.stores.rooms import add_room, key_for
from game.web.tables.friends import FriendsTable
from game.web.tables.own_tables import own_tables
from game.web.views.table import at_table, make_move, render_screen


class StartDetails(NamedTuple):
    member_form: MemberForm
    own_tables: list[Listing]


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HtmxHttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _make_table(request)
    form = present_member_form(Room(), player_options(request), player_id(request))
    details = StartDetails(form, own_tables(request))
    screen = Screen(phase=Phase.START, status=Status(), uses_htmx=False, details=details)
    # The revision identifies this form, so that sending it twice makes one table.
    table = TableInfo(Mode.FRIENDS, reverse(Mode.FRIENDS), revision=secrets.token_hex(6))
    return render_screen(request, table, screen)


def _make_table(request: HtmxHttpRequest) -> HttpResponse:
    try:
        move = parse_move(request.POST)
    except RequestError as error:
        context = {"problem": notice_text(error.problem, None)}
        return render(request, "pages/problem.html", context, status=HTTPStatus.BAD_REQUEST)
    admit_new_table(request)
    founder = lobby.Sender(
        ensure_player_id(request), player_options(request), Presence(Room(), (), now())
    )
    key = key_for(founder.person, move.revision)
    add_room(key, lobby.sit(founder, move), founder.now)
    save_seat_profile(request, founder.as_member(move), move.portrait)
    return HttpResponseRedirect(reverse("shared", args=[key]), status=HTTPStatus.SEE_OTHER)


@require_POST
@at_table
def set_up(request: HtmxHttpRequest, table: FriendsTable) -> HttpResponse:
    """The lobby's buttons for the game and the level. Every page learns the result by following."""
    make_move(request, table.check_in())
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
