"""A linked deal's review."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.table.links import LinkError, parse_link


def review(request: HttpRequest, link: str) -> HttpResponse:
    try:
        parse_link(link)
    except LinkError as error:
        return render(request, "review/damaged.html", {"problem": error}, status=404)
    return render(request, "page.html")
