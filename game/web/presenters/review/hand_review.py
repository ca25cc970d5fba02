"""A finished deal and its analysis, as one visitor is to see them."""

from dataclasses import dataclass

from game.coach.analysis import Analysis
from game.table.links import HandRecord
from game.web.presenters.review.verdicts import Assessment, present_assessment
from game.web.presenters.viewpoint import Viewpoint


@dataclass(frozen=True, slots=True)
class HandReview:
    link: str
    address: str
    record: HandRecord
    analysis: Analysis
    viewer: Viewpoint
    sort: str
    is_own: bool
    helped: frozenset[int]  # A link omits these steps, so only the hand's own player has any.
    table_address: str  # of the table to go back to

    @property
    def has_moon(self) -> bool:
        return self.record.deal.shooter is not None

    def assessment_at(self, step: int) -> Assessment | None:
        judgement = self.analysis.judged.get(step)
        return present_assessment(judgement, self.viewer, self.has_moon) if judgement else None
