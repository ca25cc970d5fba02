"""A linked deal: look at its review, have it judged, or accept it as a challenge."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.table.links import HandRecord, LinkError, parse_link
from game.web.hosting import limits
from game.web.hosting.refusals import RefusedError
from game.web.review.analysis import advance, load_analysis
from game.web.review.ownership import credit_accuracy
from game.web.review.page import present_challenge, present_page, present_update
from game.web.review.steps import STEPS

# Without scripts every request costs the player a tap, so it answers several questions.
QUESTIONS_PER_TAP = 4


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
    if "shown" in request.POST:
        return _answer_one(request, link, record, _small_number(request.POST["shown"]))
    step = _small_number(request.POST.get("trick"))
    try:
        return _answer_several(request, link, record, step)
    except RefusedError as refusal:
        page = present_page(request, link, record, load_analysis(record.deal), step)
        context = page | {"trouble": refusal}
        return render(request, "review/page.html", context, status=refusal.status)


@limits.analysis
def _answer_one(request: HttpRequest, link: str, record: HandRecord, shown: int) -> HttpResponse:
    analysis = advance(load_analysis(record.deal))
    credit_accuracy(request, analysis)
    context = present_update(request, link, record, analysis, shown)
    return render(request, "review/update.html", context)


@limits.analysis
def _answer_several(request: HttpRequest, link: str, record: HandRecord, step: int) -> HttpResponse:
    analysis = load_analysis(record.deal)
    for _ in range(QUESTIONS_PER_TAP):
        analysis = advance(analysis)
    address = reverse("review", kwargs={"link": link})
    return HttpResponseRedirect(f"{address}?trick={step}", status=HTTPStatus.SEE_OTHER)


def _small_number(text: str | None) -> int:
    """A step, or a count of decisions, of which there is at most one a step. Junk reads as 0."""
    return int(text) if text and text in map(str, STEPS) else 0
