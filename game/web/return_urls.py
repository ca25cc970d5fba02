"""Which table the player was last at, so that the other pages can lead back to it.

It is a cookie, not part of each link: a shared table's address is its invitation, and must not
travel with a link to the guide.
"""

import re

from django.http import HttpRequest, HttpResponseBase
from django.urls import get_script_prefix, is_valid_path, reverse

from game.web.hosting.cookies import set_cookie

TABLE_COOKIE = "hearts_table"  # the last table of any mode
MATCH_COOKIE = "hearts_match"  # the last table with a match: the solo one, or a shared one
SESSION_KEY = "last-table"  # a copy of the first cookie, for another device
VERSION = "1"
_SOLO_MATCH = f"{VERSION}/"
# No dot, colon, backslash or doubled slash, so it cannot name another site.
_PLAIN_PATH = re.compile(r"(/[\w-]+)*/", re.ASCII)


def remember_table(request: HttpRequest, response: HttpResponseBase) -> None:
    """Call from the view at a table's own address. It sets a cookie only on a change of table."""
    value = VERSION + request.path_info
    has_match = request.path_info == "/" or request.path_info.startswith("/friends/")
    for cookie in [TABLE_COOKIE, MATCH_COOKIE] if has_match else [TABLE_COOKIE]:
        if request.COOKIES.get(cookie, _SOLO_MATCH) != value:
            set_cookie(response, cookie, value)


def last_table(request: HttpRequest | None) -> str:
    return _address(request.COOKIES.get(TABLE_COOKIE, "") if request else "")


def last_match(request: HttpRequest) -> str:
    """Where "Back to your match" leads. From a shared table's own menu, it is the solo match."""
    address = _address(request.COOKIES.get(MATCH_COOKIE, ""))
    return reverse("match") if request.path.startswith(address) else address


def share_last_table(request: HttpRequest) -> None:
    """Copy the last table to the session, where a device that joins it can read it."""
    request.session[SESSION_KEY] = request.COOKIES.get(TABLE_COOKIE, _SOLO_MATCH)


def shared_last_table(request: HttpRequest) -> str:
    return _address(request.session.get(SESSION_KEY, ""))


def _address(value: str) -> str:
    """Always an address of this site: the solo match's, if the value names no other."""
    path = value.removeprefix(VERSION)
    if path != value and _PLAIN_PATH.fullmatch(path) and is_valid_path(path):
        return get_script_prefix() + path[1:]
    return reverse("match")
