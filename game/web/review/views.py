"""A linked deal: look at its review, have it judged, or accept it as a challenge."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.table.links import HandRecord, LinkError, parse_link
from game.web.hosting.gate import Work
from game.web.hosting.limits import admit_analysis
from game.web.hosting.refusals import NotServedError
from game.web.review.analysis import Analysis, advance, load_analysis
from game.web.review.ownership import credit_accuracy
from game.web.review.page import present_challenge, present_page, present_update
from game.web.review.steps import STEPS


def _opens_link(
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
@_opens_link
def review(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    analysis = load_analysis(record.deal)
    credit_accuracy(request, analysis)  # someone else with the link may have had it judged
    step = _small_number(request.GET.get("trick"))
    return render(request, "review/page.html", present_page(request, link, record, analysis, step))


@require_safe
@_opens_link
def challenge(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    return render(request, "review/challenge.html", present_challenge(link, record))


@require_POST
@_opens_link
def judge(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    """The page's script says how many judgements it has `shown`, and gets the parts that change."""
    if "shown" not in request.POST:
        return _judge_all(request, link, record)
    analysis = _advance(request, load_analysis(record.deal))
    credit_accuracy(request, analysis)
    context = present_update(request, link, record, analysis, _small_number(request.POST["shown"]))
    return render(request, "review/update.html", context)


def _judge_all(request: HttpRequest, link: str, record: HandRecord) -> HttpResponse:
    """Without the script, one tap does it. Others still get their turns between its searches."""
    step, analysis = _small_number(request.POST.get("trick")), load_analysis(record.deal)
    try:
        while not analysis.is_complete:
            analysis = _advance(request, analysis)
    except NotServedError as refusal:
        context = present_page(request, link, record, analysis, step) | {"trouble": refusal}
        response = render(request, "review/page.html", context, status=refusal.status)
        response["Retry-After"] = refusal.retry_after or 1
        return response
    address = reverse("review", kwargs={"link": link})
    return HttpResponseRedirect(f"{address}?trick={step}", status=HTTPStatus.SEE_OTHER)


def _advance(request: HttpRequest, analysis: Analysis) -> Analysis:
    if not analysis.is_complete:
        admit_analysis(request, Work.REVIEW)
    return advance(analysis)


def _small_number(text: str | None) -> int:
    """A step, or a count of decisions, of which there is at most one a step. Junk reads as 0."""
    return int(text) if text and text in map(str, STEPS) else 0
