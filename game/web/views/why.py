"""Why one move and not another: after a hint at the table, or for any seat in a review."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.coach.demonstration import Demonstration, show
from game.coach.steps import move_at, views_at
from game.engine import SEATS, Cards, IllegalMoveError, NotationError, Seat, SeatView, card
from game.table.links import HandRecord
from game.table.solo_state import SoloState
from game.web.hosting.errors import NotServedError
from game.web.hosting.scheduler import Priority
from game.web.hosting.search_middleware import admit_analysis
from game.web.http import HtmxHttpRequest
from game.web.options import options_of
from game.web.presenters.recorded import named_seating, player_name
from game.web.presenters.review.showing import present_choices, present_showing
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.ownership import where_played
from game.web.tables.solo import SoloTable
from game.web.tables.table import Table
from game.web.views.review import kept_query, opens_link, small_number
from game.web.views.sheets import show_sheet
from game.web.views.table import at_table
from game.words import gettext


@require_safe
@at_table
def after_help(request: HtmxHttpRequest, table: SoloTable) -> HttpResponse:
    return explain_help(request, table, table.state)


def explain_help(request: HtmxHttpRequest, table: Table, state: SoloState) -> HttpResponse:
    """Only while a hint or a word in time is on show, as by then the help has been counted."""
    game, cards = state.game, state.discussed
    context = {"table": table.info, "is_live": True, "here": f"{table.address}why/"}
    if game is None or not cards or game.deal.is_over:
        problem = gettext("There is no hint to explain just now.")
        return show_sheet(request, "why", context | {"problem": problem})
    return explain(request, game.view, cards, table.viewer_of(game), Priority.HINT, context)


@require_safe
@opens_link
def in_review(request: HtmxHttpRequest, link: str, record: HandRecord) -> HttpResponse:
    deal, step = record.deal, small_number(request.GET.get("trick"))
    seat = next((each for each in SEATS if each.letter == request.GET.get("seat")), record.seat)
    context: dict[str, object] = {
        "here": reverse("review-why", args=[link]),
        "kept": {"trick": step, "seat": seat.letter, **kept_query(request)},
        "review": reverse("review", args=[link], query={"trick": step, **kept_query(request)}),
    }
    view = views_at(deal, step).get(seat)
    if view is None:
        problem = gettext("There is no pass in this hand.")
        return show_sheet(request, "why", context | {"problem": problem}, HTTPStatus.NOT_FOUND)
    seating = named_seating(where_played(request, link, record).source)
    viewer = Viewpoint.recorded(record.seat, seating, options_of(request))
    if seat is not record.seat:
        viewer = _from_seat(viewer, seat, player_name(viewer, seating))
        context |= {"other": viewer.seating[seat].name, "player": viewer.names[record.seat]}
    return explain(request, view, move_at(deal, step, seat), viewer, Priority.REVIEW, context)


def _from_seat(viewer: Viewpoint, seat: Seat, player: str) -> Viewpoint:
    """That seat becomes "you", so the hand's player goes by a name."""
    seating = list(viewer.seating)
    seating[viewer.bottom] = seating[viewer.bottom]._replace(name=player)
    return Viewpoint(seat, tuple(seating), seat)


def explain(
    request: HtmxHttpRequest,
    view: SeatView,
    cards: Cards,
    viewer: Viewpoint,
    work: Priority,
    context: dict[str, object],
    showing: Callable[[Cards], Demonstration] | None = None,
) -> HttpResponse:
    """Whatever goes wrong, the choices are there to ask about again."""
    status, refused = HTTPStatus.OK, None
    try:
        cards = frozenset(map(card, request.GET.getlist("card"))) or cards
        admit_analysis(request, work)
        demonstration = showing(cards) if showing else show(view, cards)
        context["explanation"] = present_showing(demonstration, viewer)
    except (NotationError, IllegalMoveError):
        status = HTTPStatus.BAD_REQUEST
        if view.is_passing:
            context["problem"] = gettext("Choose three of these cards.")
        else:
            context["problem"] = gettext("That card cannot be played here. Choose one of these.")
    except NotServedError as refusal:
        status, refused = refusal.status, refusal
        context |= {"problem": refusal, "again": request.get_full_path()}
    context["choices"] = present_choices(view, cards, options_of(request).sort)
    response = show_sheet(request, "why", context, status)
    if refused:
        response["Retry-After"] = refused.retry_after or 1
    return response
