"""The sheets of the puzzles' table. The table itself has the same view as any other."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.coach.puzzles import catalogue
from game.table.timestamps import now
from game.web.hosting.proxy import public_address
from game.web.hosting.scheduler import Priority
from game.web.presenters.puzzles.table import present_exchange, present_tricks
from game.web.presenters.puzzles.themes import present_rating, present_themes
from game.web.tables.puzzles import PuzzleTable
from game.web.views.sheets import show_sheet
from game.web.views.table import at_table
from game.web.views.why import explain, explain_help
from game.words import gettext


@require_safe
@at_table
def themes(request: HttpRequest, table: PuzzleTable) -> HttpResponse:
    context = table.frame() | present_rating(table.stats, now())
    context["themes"] = present_themes(catalogue(), table.stats, table.place.theme)
    return show_sheet(request, "themes", context)


@require_safe
@at_table
def tricks(request: HttpRequest, table: PuzzleTable) -> HttpResponse:
    question, viewer = table.question, table.viewer_of(table.position)
    context = table.frame() | {
        "rows": present_tricks(question.view, viewer),
        "occupants": [viewer.seating[seat] for seat in viewer.seats],
        "exchange": present_exchange(question.view, viewer),
    }
    if question.shipped:
        context["link"] = public_address(request, reverse("puzzles-one", args=[question.id]))
    elif table.place.answer:  # the review shows every card
        context["source"] = question.source
    return show_sheet(request, "tricks", context)


@require_safe
@at_table
def why(request: HttpRequest, table: PuzzleTable) -> HttpResponse:
    if table.game:
        return explain_help(request, table)
    context = table.frame() | {"here": f"{table.address}why/"}
    question, answer = table.question, table.place.answer
    if answer is None:
        problem = gettext("Make your choice first. Then the coach will show you.")
        return show_sheet(request, "why", context | {"problem": problem})
    viewer = table.viewer_of(table.position)
    return explain(
        request, question.view, answer.chosen, viewer, Priority.HINT, context, question.show
    )
