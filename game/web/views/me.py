"""This player's own page: their name, their personal link, their devices, and "Forget me"."""

import secrets
from collections.abc import Mapping
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from game.web.hosting.invitations import invitation_to
from game.web.models import Device
from game.web.options import NAME_LENGTH, options_of, remember_options
from game.web.options_forms import ProfileForm
from game.web.presenters.devices import DeviceLine, device_name
from game.web.presenters.options import first_error
from game.web.return_urls import MATCH_COOKIE, TABLE_COOKIE
from game.web.stores.linked_devices import (
    match_under_way,
    sessions_of,
    share_games,
    would_lose_match,
)
from game.web.stores.personal_links import link_mark, make_personal_link, secret_for
from game.web.stores.player_lifecycle import forget_player, sign_out
from game.web.stores.players import ensure_player_id, player_id
from game.web.stores.profiles import Profile, load_profile, save_profile


@require_http_methods(["GET", "HEAD", "POST"])
def me(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, {"done": request.GET.get("done")})
    return _make_link(request) if request.POST.get("do") == "key" else _rename(request)


@require_http_methods(["GET", "HEAD", "POST"])
def sign_out_device(request: HttpRequest, device: str) -> HttpResponse:
    lines = _devices(request)
    line = next((each for each in lines if each.id == device), None)
    row = _own_device(request, device)
    if line is None or row is None:
        return _back_to_me("signed-out" if request.method == "POST" else "")
    if request.method != "POST":
        context = {
            "device": line,
            "has_link": bool(link_mark(row.player_id)),
            "is_last": len(lines) == 1,
            "loses_match": would_lose_match(request, row.session_id),
        }
        return render(request, "me/sign_out.html", context)
    share_games(request, row.session_id)  # so that a device with no match under way takes its one
    sign_out(row)
    response = _back_to_me("signed-out")
    return _as_visitor(request, response) if line.is_own else response


@require_POST
def bring_match(request: HttpRequest, device: str) -> HttpResponse:
    """Share the solo match that was kept on another device while this one had its own."""
    if row := _own_device(request, device):
        share_games(request, row.session_id)
    return HttpResponseRedirect(reverse("match"), status=HTTPStatus.SEE_OTHER)


@require_http_methods(["GET", "HEAD", "POST"])
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "me/forget.html")
    if player := player_id(request):
        forget_player(player)
    request.session.delete()  # A visitor's may hold a match.
    return _as_visitor(request, _back_to_me("forgotten"))


def _rename(request: HttpRequest) -> HttpResponse:
    before = load_profile(request)
    form = ProfileForm({**before._asdict(), **request.POST.dict()})
    if not form.is_valid():
        context = {"problem": first_error(form), "typed": form.data}
        return _page(request, context, HTTPStatus.BAD_REQUEST)
    profile, response = Profile(**form.cleaned_data), _back_to_me("saved")
    save_profile(request, profile)
    remember_options(response, profile.applied_to(options_of(request)))
    return response


def _make_link(request: HttpRequest) -> HttpResponse:
    """The link is shown only in this answer. Sending the form again shows the same one."""
    player, form = ensure_player_id(request), request.POST
    secret = secret_for(player, form.get("nonce") or secrets.token_hex(16))
    replaces = form.get("replaces", link_mark(player))
    if not make_personal_link(player, secret, replaces):
        return _page(request, {"is_stale": True})
    address = reverse("personal-link", args=[secret])
    return _page(request, {"invitation": invitation_to(request, address)})


def _page(
    request: HttpRequest, extra: Mapping[str, object], status: int = HTTPStatus.OK
) -> HttpResponse:
    context = {
        "typed": load_profile(request),
        "name_limit": NAME_LENGTH,
        "nonce": secrets.token_hex(16),
        "link_mark": link_mark(player_id(request)),
        "devices": _devices(request),
        "is_playing": match_under_way(request.session),
        "has_something": bool(request.session.keys()),
    }
    return render(request, "me/page.html", {**context, **extra}, status=status)


def _devices(request: HttpRequest) -> list[DeviceLine]:
    """This browser first."""
    sessions = sessions_of(request)
    rows = {row.session_id: row for row in Device.objects.filter(player=player_id(request))}
    own_match, lines = match_under_way(request.session), []
    for key, session in sessions.items():
        if row := rows.get(key):
            match = match_under_way(session)
            is_shared = match and own_match and match.id == own_match.id
            lines.append(
                DeviceLine(
                    id=row.id,
                    name=device_name(row.user_agent),
                    linked=row.created.date(),
                    last_visit=row.last_visit.date(),
                    is_own=session is request.session,
                    other_match=None if is_shared else match,
                )
            )
    return lines


def _own_device(request: HttpRequest, device: str) -> Device | None:
    return Device.objects.filter(player=player_id(request), pk=device).first()


def _back_to_me(done: str) -> HttpResponse:
    address = reverse("me", query={"done": done} if done else None)
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)


def _as_visitor(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Leave in this browser neither the player's name nor a shared table's address."""
    remember_options(response, Profile().applied_to(options_of(request)))
    for cookie in (TABLE_COOKIE, MATCH_COOKIE):
        response.delete_cookie(cookie, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
    return response
