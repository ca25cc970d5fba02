"""The statistics page, the mirror's door, and saving, loading and resetting."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine import Variant
from game.table.stats.history import Stats
from game.table.stats.merging import merge, new_epoch
from game.table.stats.played import PLAYED_KEPT
from game.table.stats.saved import (
    MAX_FILE_BYTES,
    NewerStatsError,
    UnreadableStatsError,
    format_stats,
    parse_file,
    parse_stats,
)
from game.table.timestamps import day_of, now
from game.web.hosting.errors import plain_error
from game.web.hosting.sessions import is_unreadable
from game.web.presenters.puzzles.themes import present_rating
from game.web.presenters.stats.page import comparison, figures, overview
from game.web.presenters.stats.played import costliest_theme, present_matches
from game.web.stores.stats import has_unreadable_stats, load_stats, save_stats
from game.words import gettext, gettext_noop

# A puzzle's verdict, the hand played out from it, and the place in a lesson.
_PLACES_IN_PROGRESS = ("puzzle", "puzzles", "lesson")
_DONE = {
    "reset": gettext_noop("Your statistics have been reset."),
    "loaded": gettext_noop("Your statistics have been loaded."),
    "lost": gettext_noop(
        "No file was saved, because the server no longer has your statistics. "
        "With JavaScript on, this browser gives it any spare copy that it holds."
    ),
}


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    done = _DONE.get(request.GET.get("done", ""))
    stats = load_stats(request)
    game = next((each for each in Variant if each == request.GET.get("game")), _first_played(stats))
    context = overview(stats, day_of(now()), game) | {
        "done": done and gettext(done),
        "file_name": _file_name(),
        "empty_file": format_stats(Stats()),
        "unreadable": is_unreadable(request) or has_unreadable_stats(request),
    }
    return render(request, "stats/page.html", context | _progress(stats))


@require_safe
def hands(request: HttpRequest) -> HttpResponse:
    matches = present_matches(load_stats(request).played, day_of(now()))
    return render(request, "stats/hands.html", {"matches": matches, "most": PLAYED_KEPT})


@require_POST
def restore(request: HttpRequest) -> HttpResponse:
    """Take in what the mirror holds, and answer with what it should hold now."""
    try:
        mirrored = parse_stats(request.POST.get("stats", ""))
    except NewerStatsError as error:
        return plain_error(HTTPStatus.CONFLICT, str(error))
    except UnreadableStatsError as error:
        return plain_error(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
    if is_unreadable(request):  # a write would leave that session behind, unasked
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    merged = merge(load_stats(request), mirrored, now())
    if merged != Stats():  # even if nothing is new: the session's text may be of an older format
        save_stats(request, merged)
    return HttpResponse(format_stats(merged), content_type="application/json")


@require_safe
def save(request: HttpRequest) -> HttpResponse:
    """The link says if its page had figures, so that their loss gives no empty file."""
    stats = load_stats(request)
    if stats.is_empty and "counted" in request.GET:
        return redirect(f"{reverse('stats')}?done=lost")
    return HttpResponse(
        format_stats(stats) + "\n",
        content_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{_file_name()}"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def load(request: HttpRequest) -> HttpResponse:
    """Ask for a file, then show what loading it would change."""
    if request.method != "POST":
        return render(request, "stats/load.html")
    upload, pasted = request.FILES.get("file"), request.POST.get("text", "")
    if upload is None and not pasted:
        return _refuse_file(request, gettext("No file was chosen."))
    name = upload.name if upload else None
    try:
        loaded = parse_file(upload.read(MAX_FILE_BYTES + 1) if upload else pasted.encode())
    except UnreadableStatsError as error:
        if name:
            return _refuse_file(request, gettext("“%s” cannot be loaded.") % name, str(error))
        return _refuse_file(request, gettext("That text cannot be loaded."), str(error))
    context = {
        "name": name,
        "text": format_stats(loaded),
        "rows": comparison(load_stats(request), loaded),
    }
    return render(request, "stats/replace.html", context)


@require_POST
def replace(request: HttpRequest) -> HttpResponse:
    try:
        return _start_epoch(request, parse_stats(request.POST.get("stats", "")), "loaded")
    except UnreadableStatsError as error:
        return _refuse_file(request, gettext("That file cannot be loaded."), str(error))


@require_http_methods(["GET", "HEAD", "POST"])
def reset(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start_epoch(request, Stats(), "reset")
    return render(
        request, "stats/reset.html", {"figures": figures(load_stats(request).overall.totals)}
    )


def _first_played(stats: Stats) -> Variant:
    """So that someone who plays only another game is not met by zeros."""
    records = {game: stats.of(game) for game in Variant}
    played = (
        game for game, own in records.items() if own.overall.totals.deals or own.friends.played
    )
    return next(played, Variant.CLASSIC)


def _progress(stats: Stats) -> dict[str, object]:
    own = {"costliest": costliest_theme(stats.played), "hands_kept": len(stats.played)}
    return present_rating(stats, now()) | own


def _start_epoch(request: HttpRequest, replacement: Stats, done: str) -> HttpResponse:
    save_stats(request, new_epoch(load_stats(request), replacement, now()))
    for key in _PLACES_IN_PROGRESS:
        request.session.pop(key, None)
    return redirect(f"{reverse('stats')}?done={done}")


def _file_name() -> str:
    return f"hearts-statistics-{day_of(now())}.json"


def _refuse_file(request: HttpRequest, *sentences: str) -> HttpResponse:
    problem = " ".join([*sentences, gettext("Nothing was changed.")])
    return render(request, "stats/load.html", {"problem": problem}, status=HTTPStatus.BAD_REQUEST)
