"""A review in front of one visitor."""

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
    helped: frozenset[int]  # steps. A link does not say, so only the hand's own player has any.

    def assessment_at(self, step: int) -> Assessment | None:
        judgement, has_moon = self.analysis.judged.get(step), bool(self.record.deal.shooter)
        return present_assessment(judgement, self.viewer, has_moon) if judgement else None
