"""What the review's templates are given."""

from typing import Any

from game.coach.moments import step_of
from game.engine import Seat, fingerprint, revealed_text
from game.table.links import HandRecord
from game.web.presenters.review.reading import Reading
from game.web.presenters.review.steps import STEPS, present_step
from game.web.presenters.review.summary import conditions, present_summary


def present_page(reading: Reading, asked: int | None) -> dict[str, Any]:
    """At the step asked for, or else at the turning point."""
    steps, setup = [present_step(reading, number) for number in STEPS], reading.record.deal.setup
    seat, current = reading.record.seat, reading.analysis.turning_point if asked is None else asked
    return _common(reading) | {
        "is_asked": asked is not None,
        "steps": steps,
        "step": steps[current],
        "previous": current - 1 if current - 1 in STEPS else None,
        "next": current + 1 if current + 1 in STEPS else None,
        "revealed": revealed_text(setup),
        "revealed_seat": "" if seat is Seat.SOUTH else seat.letter,
        "fingerprint": fingerprint(setup),
    }


def present_update(reading: Reading, shown: int) -> dict[str, Any]:
    """The summary, and each step judged since the page last heard, by whoever asked."""
    analysis = reading.analysis
    news = set(map(step_of, analysis.decisions[shown : len(analysis.judgements)]))
    if analysis.is_complete:
        news.add(analysis.turning_point)
    return _common(reading) | {"steps": [present_step(reading, step) for step in sorted(news)]}


def present_challenge(link: str, record: HandRecord) -> dict[str, Any]:
    """Nothing here may show a card."""
    return {
        "link": link,
        "score": record.deal.scores[record.seat],
        "shot_moon": record.deal.shooter is record.seat,
        "conditions": conditions(record),
    }


def _common(reading: Reading) -> dict[str, Any]:
    return {
        "link": reading.link,
        "address": reading.address,
        "summary": present_summary(reading),
        "is_own": reading.is_own,
        "has_moon": reading.record.deal.shooter is not None,
    }
