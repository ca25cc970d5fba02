"""The statistics page, the mirror's door, and saving, loading and resetting."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.table.stats.history import Stats, day_of
from game.table.stats.merging import merge, new_epoch
from game.table.stats.saved import (
    MAX_FILE_BYTES,
    NewerStatsError,
    UnreadableStatsError,
    format_stats,
    parse_file,
    parse_stats,
)
from game.web.hosting.refusals import refusal
from game.web.hosting.sessions import is_unreadable
from game.web.stats.presenter import comparison, figures, overview
from game.web.stats.store import has_unreadable_stats, load_stats, now, save_stats

_DONE = {"reset": "Your statistics have been reset.", "loaded": "Your statistics have been loaded."}


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    context = overview(load_stats(request), day_of(now())) | {
        "done": _DONE.get(request.GET.get("done", "")),
        "unreadable": is_unreadable(request) or has_unreadable_stats(request),
    }
    return render(request, "stats/page.html", context)


@require_POST
def restore(request: HttpRequest) -> HttpResponse:
    """Take in what the mirror holds, and answer with what it should hold now."""
    try:
        mirrored = parse_stats(request.POST.get("stats", ""))
    except NewerStatsError as error:
        return refusal(HTTPStatus.CONFLICT, str(error))
    except UnreadableStatsError as error:
        return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
    if is_unreadable(request):  # a write would leave that session behind, unasked
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    stats = load_stats(request)
    merged = merge(stats, mirrored, now())
    if merged != stats:
        save_stats(request, merged)
    return HttpResponse(format_stats(merged), content_type="application/json")


@require_safe
def save(request: HttpRequest) -> HttpResponse:
    disposition = f'attachment; filename="hearts-statistics-{day_of(now())}.json"'
    return HttpResponse(
        format_stats(load_stats(request)) + "\n",
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def load(request: HttpRequest) -> HttpResponse:
    """Ask for a file, then show what loading it would change."""
    if request.method != "POST":
        return render(request, "stats/load.html")
    upload = request.FILES.get("file")
    if upload is None:
        return _refuse_file(request, "No file was chosen.")
    try:
        loaded = parse_file(upload.read(MAX_FILE_BYTES + 1))
    except UnreadableStatsError as error:
        return _refuse_file(request, f"“{upload.name}” cannot be loaded. {error}")
    context = {
        "name": upload.name,
        "text": format_stats(loaded),
        "rows": comparison(load_stats(request), loaded),
    }
    return render(request, "stats/replace.html", context)


@require_POST
def replace(request: HttpRequest) -> HttpResponse:
    try:
        return _start_epoch(request, parse_stats(request.POST.get("stats", "")), "loaded")
    except UnreadableStatsError as error:
        return _refuse_file(request, f"That file cannot be loaded. {error}")


@require_http_methods(["GET", "HEAD", "POST"])
def reset(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start_epoch(request, Stats(), "reset")
    return render(
        request, "stats/reset.html", {"figures": figures(load_stats(request).overall.totals)}
    )


def _start_epoch(request: HttpRequest, replacement: Stats, done: str) -> HttpResponse:
    save_stats(request, new_epoch(load_stats(request), replacement, now()))
    return redirect(f"{reverse('stats')}?done={done}")


def _refuse_file(request: HttpRequest, cause: str) -> HttpResponse:
    problem = f"{cause} Nothing was changed."
    return render(request, "stats/load.html", {"problem": problem}, status=HTTPStatus.BAD_REQUEST)
