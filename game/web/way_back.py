"""Which table the player was last at, so that the other pages can lead back to it.

It is a cookie, not part of each link: a shared table's address is its invitation, and must not
travel with a link to the guide.
"""

import re

from django.http import HttpRequest, HttpResponseBase
from django.urls import get_script_prefix, is_valid_path, reverse

from game.web.hosting.cookies import set_cookie

COOKIE = "hearts_table"
VERSION = "1"
# No dot, colon, backslash or doubled slash, so it cannot name another site.
_PLAIN_PATH = re.compile(r"(/[\w-]+)*/", re.ASCII)


def remember_table(request: HttpRequest, response: HttpResponseBase) -> None:
    """Call from the view at a table's own address. It costs a header only on a change of table."""
    value = VERSION + request.path_info
    if request.COOKIES.get(COOKIE, f"{VERSION}/") != value:
        set_cookie(response, COOKIE, value)


def last_table(request: HttpRequest | None) -> str:
    """Always an address of this site: the match's, if no other is known."""
    value = request.COOKIES.get(COOKIE, "") if request else ""
    path = value.removeprefix(VERSION)
    if path != value and _PLAIN_PATH.fullmatch(path) and is_valid_path(path):
        return get_script_prefix() + path[1:]
    return reverse("match")
