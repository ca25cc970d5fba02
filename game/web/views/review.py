"""A linked deal: look at its review, have it judged, or accept it as a challenge."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.coach.analysis import Analysis
from game.coach.rating import rate
from game.engine import fingerprint
from game.table.helped import helped_steps
from game.table.links import HandRecord, LinkError, parse_link
from game.table.modes import Mode, StatsBucket
from game.table.seating import alone_at
from game.web.hosting.errors import NotServedError
from game.web.hosting.proxy import public_address
from game.web.hosting.scheduler import Priority
from game.web.hosting.searches import admit_analysis
from game.web.options import options_of
from game.web.presenters.review.hand_review import HandReview
from game.web.presenters.review.page import present_challenge, present_page, present_update
from game.web.presenters.review.steps import STEPS
from game.web.presenters.table import Context
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.analysis import advance, load_analysis
from game.web.stores.ownership import Played, where_played
from game.web.stores.puzzles import record_review
from game.web.stores.recorder import (
    counts_for_accuracy,
    record_accuracy,
    remembered_help,
    remembers_hand,
)


def opens_link(
    view: Callable[[HttpRequest, str, HandRecord], HttpResponse],
) -> Callable[..., HttpResponse]:
    @wraps(view)
    def opened(request: HttpRequest, link: str) -> HttpResponse:
        try:
            record = parse_link(link)
        except LinkError as error:
            context = {"problem": error}
            return render(request, "review/damaged.html", context, status=HTTPStatus.NOT_FOUND)
        return view(request, link, record)

    return opened


@require_safe
@opens_link
def review(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    analysis = load_analysis(record.deal, record.seat)
    step = _asked_step(request.GET)
    return render(request, "review/page.html", _page(request, link, record, analysis, step))


@require_safe
@opens_link
def challenge(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    return render(request, "review/challenge.html", present_challenge(link, record))


@require_POST
@opens_link
def judge(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    """The page's script says how many judgements it has `shown`, and gets the parts that change."""
    if "shown" not in request.POST:
        return _judge_all(request, link, record)
    analysis = _advance(request, load_analysis(record.deal, record.seat))
    reading = _read(request, link, record, analysis, where_played(request, record))
    context = present_update(reading, small_number(request.POST["shown"]))
    return render(request, "review/update.html", context)


def _judge_all(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    """Without the script, one tap does it. Others still get their turns between its searches."""
    step = _asked_step(request.POST)
    analysis = load_analysis(record.deal, record.seat)
    try:
        while not analysis.is_complete:
            analysis = _advance(request, analysis)
    except NotServedError as refusal:
        context = _page(request, link, record, analysis, step) | {"trouble": refusal}
        response = render(request, "review/page.html", context, status=refusal.status)
        response["Retry-After"] = refusal.retry_after or 1
        return response
    address = reverse("review", kwargs={"link": link})
    query = "" if step is None else f"?trick={step}"
    return HttpResponseRedirect(address + query, status=HTTPStatus.SEE_OTHER)


def _advance(request: HttpRequest, analysis: Analysis) -> Analysis:
    if not analysis.is_complete:
        admit_analysis(request, Priority.REVIEW)
    return advance(analysis)


def _page(
    request: HttpRequest, link: str, record: HandRecord, analysis: Analysis, step: int | None
) -> Context:
    played = where_played(request, record)
    reading = _read(request, link, record, analysis, played)
    table = reverse(played.game.mode if played else Mode.MATCH)
    return present_page(reading, step) | {
        "table_address": f"{table}{played.key}/" if played and played.key else table,
        "review_link": public_address(request, reading.address),
        "challenge_link": public_address(request, reverse("review-challenge", args=[link])),
    }


def _read(
    request: HttpRequest, link: str, record: HandRecord, analysis: Analysis, played: Played | None
) -> HandReview:
    """Whoever had it judged, its owner is credited with its accuracy on seeing it."""
    deal, seat = record.deal, record.seat
    helped = helped_steps(played.helped if played else remembered_help(request, link, deal, seat))
    if analysis.is_complete and (rating := rate(analysis.unaided(helped))):
        is_at_table = played is not None and played.game.config.stats_bucket in (
            StatsBucket.MATCH,
            StatsBucket.DAILY,
        )
        if counts_for_accuracy(request, deal, seat, is_at_table=is_at_table):
            record_accuracy(request, fingerprint(deal.setup), *rating, game=deal.rules.variant)
    if analysis.is_complete:
        record_review(request, link, analysis)
    is_own = played is not None or remembers_hand(request, link, deal, seat)
    address, viewer = reverse("review", kwargs={"link": link}), viewer_of(request, record, played)
    return HandReview(
        link, address, record, analysis, viewer, options_of(request).sort, is_own, helped
    )


def viewer_of(request: HttpRequest, record: HandRecord, played: Played | None) -> Viewpoint:
    if played and played.key:
        return Viewpoint.shared(record.seat, played.game.seating, record.seat)
    return Viewpoint.alone(record.seat, alone_at(record.seat), options_of(request))


def _asked_step(form: QueryDict) -> int | None:
    return small_number(form["trick"]) if "trick" in form else None


def small_number(text: object) -> int:
    """A step, or a count of decisions, of which there is at most one a step. Junk reads as 0."""
    return next((step for step in STEPS if str(step) == text), 0)
