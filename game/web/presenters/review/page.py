"""What the review's templates are given."""

from typing import Any

from game.coach.steps import step_of
from game.engine import Seat, fingerprint, revealed_text
from game.table.links import HandRecord
from game.web.presenters.review.hand_review import HandReview
from game.web.presenters.review.steps import STEPS, present_step
from game.web.presenters.review.summary import conditions, present_summary


def present_page(review: HandReview, asked: int | None) -> dict[str, Any]:
    """At the step asked for, or else at the turning point."""
    steps, setup = [present_step(review, number) for number in STEPS], review.record.deal.setup
    seat, current = review.record.seat, review.analysis.turning_point if asked is None else asked
    return _common(review) | {
        "is_asked": asked is not None,
        "steps": steps,
        "step": steps[current],
        "previous": current - 1 if current - 1 in STEPS else None,
        "next": current + 1 if current + 1 in STEPS else None,
        "revealed": revealed_text(setup),
        "revealed_seat": "" if seat is Seat.SOUTH else seat.letter,
        "fingerprint": fingerprint(setup),
    }


def present_update(review: HandReview, shown: int) -> dict[str, Any]:
    """The summary, and each step judged since the page last heard, by whoever asked."""
    analysis = review.analysis
    news = set(map(step_of, analysis.decisions[shown : len(analysis.judgements)]))
    if analysis.is_complete:
        news.add(analysis.turning_point)
    return _common(review) | {"steps": [present_step(review, step) for step in sorted(news)]}


def present_challenge(link: str, record: HandRecord) -> dict[str, Any]:
    """Nothing here may show a card."""
    return {
        "link": link,
        "score": record.deal.scores[record.seat],
        "shot_moon": record.deal.shooter is record.seat,
        "conditions": conditions(record),
    }


def _common(review: HandReview) -> dict[str, Any]:
    return {
        "link": review.link,
        "address": review.address,
        "summary": present_summary(review),
        "is_own": review.is_own,
        "has_moon": review.record.deal.shooter is not None,
    }
