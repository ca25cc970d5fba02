"""Use another device: make the ten-minute link, and open either kind of link."""

import secrets
from copy import copy
from http import HTTPStatus

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.web.hosting import expiry_clock
from game.web.hosting.invitations import invitation_to
from game.web.hosting.sessions import SessionStore
from game.web.models import Player
from game.web.options import options_of, remember_options
from game.web.pasted_links import find_link
from game.web.presenters.devices import Holdings, side_by_side
from game.web.return_urls import share_last_table, shared_last_table
from game.web.stores.linked_devices import match_under_way, player_sessions, share_games
from game.web.stores.personal_links import find_personal_link, secret_for
from game.web.stores.players import browser_mark, ensure_player_id, player_id, sign_in
from game.web.stores.profiles import Profile, load_profile, save_profile, stored_profile
from game.web.stores.records import stats_of
from game.web.stores.rooms import rooms_of
from game.web.stores.short_links import find_short_link, make_short_link, take_short_link
from game.web.stores.stats import load_stats


@require_http_methods(["GET", "HEAD", "POST"])
def offer_short_link(request: HttpRequest) -> HttpResponse:
    has_something, nonce = bool(request.session.keys()), secrets.token_hex(16)
    context: dict[str, object] = {"has_something": has_something, "nonce": nonce}
    if has_something and request.method == "POST":
        share_last_table(request)
        player = ensure_player_id(request)
        load_profile(request)  # The cookie's name becomes the player's, for the other device.
        secret = secret_for(player, request.POST.get("nonce") or nonce)
        if make_short_link(str(request.session.session_key), secret):
            context["invitation"] = invitation_to(request, reverse("short-link", args=[secret]))
    return render(request, "me/short_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def open_short_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link only asks, so a chat app's preview of it does not use it up."""
    link = find_short_link(secret)
    if link is None or (session := SessionStore(link.session_key)).is_new:
        return _dead_link(request, is_personal=False)
    maker = copy(request)
    maker.session = session
    player, mark = ensure_player_id(maker), browser_mark(request)
    is_same = player == player_id(request)  # as after the first half of a double tap
    if link.taker not in ("", mark) and not is_same:
        return _dead_link(request, is_personal=False)
    if request.method != "POST":
        return _ask(request, player, link.session_key)
    if not (is_same or take_short_link(secret, mark)):
        return _dead_link(request, is_personal=False)
    return _join(request, player, link.session_key, shared_last_table(maker))


@require_http_methods(["GET", "HEAD", "POST"])
def open_personal_link(request: HttpRequest, secret: str) -> HttpResponse:
    if not (player := find_personal_link(secret)):
        return _dead_link(request, is_personal=True)
    latest = next(iter(player_sessions(player, but=str(request.session.session_key))), "")
    if request.method != "POST":
        return _ask(request, player, latest)
    return _join(request, player, latest, reverse("match"))


@require_http_methods(["GET", "HEAD", "POST"])
def paste_link(request: HttpRequest) -> HttpResponse:
    """The text is posted, because it may hold a secret that an address would give to logs."""
    if request.method != "POST":
        return render(request, "me/paste.html")
    text = request.POST.get("link", "")
    if address := find_link(text):
        return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)
    context = {"text": text, "is_refused": True}
    return render(request, "me/paste.html", context, status=HTTPStatus.BAD_REQUEST)


def _ask(request: HttpRequest, player: str, preferred: str) -> HttpResponse:
    own_id, profile = player_id(request), stored_profile(player) or Profile()
    own = Holdings(
        load_profile(request).name,
        load_stats(request),
        len(rooms_of(own_id)),
        match_under_way(request.session),
    )
    sessions = player_sessions(player)
    first: list[SessionBase] = [sessions[preferred]] if preferred in sessions else []
    matches = (match_under_way(each) for each in [*first, *sessions.values()])
    other = Holdings(
        profile.name, stats_of(player), len(rooms_of(player)), next(filter(None, matches), None)
    )
    context = {
        "profile": profile,
        "is_same_player": own_id == player,
        "rows": [] if own.is_empty else side_by_side(own, other),
        "has_two_matches": own.match and other.match and own.match.id != other.match.id,
    }
    return render(request, "me/join.html", context)


def _join(request: HttpRequest, player: str, preferred: str, address: str) -> HttpResponse:
    """Each step is safe to repeat."""
    profile = (stored_profile(player) or Profile()).filled_from(load_profile(request))
    sign_in(request, player)
    Player.objects.filter(pk=player).update(last_visit=expiry_clock.latest_now())
    save_profile(request, profile)
    share_games(request, preferred)
    response = HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)
    remember_options(response, profile.applied_to(options_of(request)))
    return response


def _dead_link(request: HttpRequest, is_personal: bool) -> HttpResponse:
    context = {"is_personal": is_personal}
    return render(request, "me/dead_link.html", context, status=HTTPStatus.NOT_FOUND)
