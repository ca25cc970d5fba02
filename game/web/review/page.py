"""What the review's templates are given."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from game.engine import fingerprint, revealed_text
from game.table.game import PLAYER, Kind
from game.table.links import HandRecord
from game.web.options import options_of
from game.web.review.analysis import Analysis
from game.web.review.ownership import is_own_hand, table_of
from game.web.review.steps import STEPS, Step, present_step, step_of
from game.web.review.summary import conditions, present_summary
from game.words import gettext


def present_page(
    request: HttpRequest, link: str, record: HandRecord, analysis: Analysis, current: int
) -> dict[str, Any]:
    is_own = is_own_hand(request, record.deal)
    steps = _steps(request, analysis, STEPS, is_own=is_own)
    address = reverse("review", kwargs={"link": link})
    table = table_of(request, record.deal)
    return {
        "link": link,
        "address": address,
        "is_own": is_own,
        "summary": present_summary(record, analysis, is_own=is_own),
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
    is_own = is_own_hand(request, record.deal)
    news = analysis.decisions[shown : len(analysis.judgements)]
    return {
        "link": link,
        "address": reverse("review", kwargs={"link": link}),
        "summary": present_summary(record, analysis, is_own=is_own),
        "steps": _steps(request, analysis, map(step_of, news), is_own=is_own),
    }


def present_challenge(link: str, record: HandRecord) -> dict[str, Any]:
    """Nothing here may show a card."""
    return {
        "link": link,
        "score": record.deal.scores[PLAYER],
        "shot_moon": record.deal.shooter is PLAYER,
        "conditions": conditions(record),
    }


def _steps(
    request: HttpRequest, analysis: Analysis, numbers: Iterable[int], *, is_own: bool
) -> list[Step]:
    sort = options_of(request).sort
    steps = [present_step(analysis, number, sort) for number in numbers]
    return steps if is_own else list(map(_as_shared, steps))


def _as_shared(step: Step) -> Step:
    """The points beside the seat are the sender's, so they do not stand beside "You"."""
    places = [
        replace(place, name=gettext("South")) if place.letter == "S" else place
        for place in step.board.places
    ]
    return replace(step, board=replace(step.board, places=places))


def _absolute(request: HttpRequest, path: str) -> str:
    origin = str(settings.PUBLIC_URL.origin) if settings.PUBLIC_URL else ""
    return request.build_absolute_uri(origin + path)
