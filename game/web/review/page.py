"""What the review's templates are given."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from game.engine import fingerprint, revealed_text
from game.table.game import PLAYER, Kind
from game.table.links import HandRecord
from game.web.options import options_of
from game.web.review.analysis import Analysis
from game.web.review.ownership import table_of
from game.web.review.steps import STEPS, present_step, step_of
from game.web.review.summary import conditions, present_summary


def present_page(
    request: HttpRequest, link: str, record: HandRecord, analysis: Analysis, current: int
) -> dict[str, Any]:
    sort = options_of(request).sort
    steps = [present_step(analysis, number, sort) for number in STEPS]
    address = reverse("review", kwargs={"link": link})
    table = table_of(request, record.deal)
    return {
        "link": link,
        "address": address,
        "is_own": table is not None,
        "summary": present_summary(record, analysis),
        "steps": steps,
        "step": steps[current],
        "previous": current - 1 if current - 1 in STEPS else None,
        "next": current + 1 if current + 1 in STEPS else None,
        "table_address": reverse(table or Kind.MATCH),
        "review_link": _absolute(request, address),
        "challenge_link": _absolute(request, reverse("review-challenge", kwargs={"link": link})),
        "revealed": revealed_text(record.deal.setup),
        "fingerprint": fingerprint(record.deal.setup),
    }


def present_update(
    request: HttpRequest, link: str, record: HandRecord, analysis: Analysis, shown: int
) -> dict[str, Any]:
    """The summary, and each step judged since the page last heard, by whoever asked."""
    sort = options_of(request).sort
    news = analysis.decisions[shown : len(analysis.judgements)]
    return {
        "link": link,
        "address": reverse("review", kwargs={"link": link}),
        "summary": present_summary(record, analysis),
        "steps": [present_step(analysis, step_of(decision), sort) for decision in news],
    }


def present_challenge(link: str, record: HandRecord) -> dict[str, Any]:
    """Nothing here may show a card."""
    return {
        "link": link,
        "score": record.deal.scores[PLAYER],
        "shot_moon": record.deal.shooter is PLAYER,
        "conditions": conditions(record),
    }


def _absolute(request: HttpRequest, path: str) -> str:
    origin = str(settings.PUBLIC_URL.origin) if settings.PUBLIC_URL else ""
    return request.build_absolute_uri(origin + path)
