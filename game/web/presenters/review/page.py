"""What the review's templates are given."""

from dataclasses import dataclass
from typing import Any

from game.coach.analysis import Analysis
from game.engine import Seat, fingerprint, revealed_text
from game.table.links import HandRecord
from game.web.presenters.review.steps import STEPS, Step, present_step, step_of
from game.web.presenters.review.summary import conditions, present_summary
from game.web.presenters.viewpoint import Viewpoint


@dataclass(frozen=True, slots=True)
class Reading:
    """A review in front of one visitor."""

    link: str
    address: str
    record: HandRecord
    analysis: Analysis
    viewer: Viewpoint
    sort: str
    is_own: bool


def present_page(reading: Reading, current: int) -> dict[str, Any]:
    steps, setup = [_step(reading, number) for number in STEPS], reading.record.deal.setup
    seat = reading.record.seat
    return _common(reading) | {
        "is_own": reading.is_own,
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
    news = reading.analysis.decisions[shown : len(reading.analysis.judgements)]
    return _common(reading) | {"steps": [_step(reading, step_of(each)) for each in news]}


def present_challenge(link: str, record: HandRecord) -> dict[str, Any]:
    """Nothing here may show a card."""
    return {
        "link": link,
        "score": record.deal.scores[record.seat],
        "shot_moon": record.deal.shooter is record.seat,
        "conditions": conditions(record),
    }


def _common(reading: Reading) -> dict[str, Any]:
    summary = present_summary(reading.record, reading.analysis, reading.viewer, reading.is_own)
    return {"link": reading.link, "address": reading.address, "summary": summary}


def _step(reading: Reading, number: int) -> Step:
    return present_step(reading.analysis, number, reading.viewer, reading.sort, reading.is_own)
