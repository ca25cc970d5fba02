"""Carry on on another device: a link that lets a second browser into this one's session, once."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.table.modes import Mode
from game.web.hosting.invitations import invitation_to
from game.web.hosting.sessions import switch_session
from game.web.return_urls import share_last_table, shared_last_table
from game.web.stores.handovers import find_handover, offer_handover, take_handover
from game.web.stores.membership import join_players
from game.web.stores.players import browser_mark, ensure_player_id, player_id
from game.web.stores.stats import load_stats
from game.web.tables.own_tables import own_tables


@require_http_methods(["GET", "HEAD", "POST"])
def offer(request: HttpRequest) -> HttpResponse:
    key = request.session.session_key if request.session.keys() else None
    context: dict[str, object] = {"has_something": key is not None}
    if key and request.method == "POST":
        share_last_table(request)
        address = reverse("carry-on-here", args=[offer_handover(key)])
        context["invitation"] = invitation_to(request, address)
    return render(request, "friends/carry_on.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def accept(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link only asks, so a chat app's preview of it does not use it up."""
    has_own = any(kind in request.session for kind in Mode) or bool(own_tables(request))
    has_own = has_own or not load_stats(request).is_empty
    if request.method == "POST":
        key = take_handover(secret, browser_mark(request))
        if key and _switch(request, key):
            return HttpResponseRedirect(shared_last_table(request), status=HTTPStatus.SEE_OTHER)
    elif key := find_handover(secret):
        context = {"has_own": has_own, "is_same_browser": key == request.session.session_key}
        return render(request, "friends/carry_on_here.html", context)
    return render(request, "friends/carry_on_expired.html", status=HTTPStatus.NOT_FOUND)


def _switch(request: HttpRequest, key: str) -> bool:
    own = player_id(request)
    if not switch_session(request, key):
        return False
    if own:
        join_players(ensure_player_id(request), own)
    return True
