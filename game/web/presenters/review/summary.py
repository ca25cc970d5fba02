"""The head of the review: the score against par, the accuracy and the costliest decisions."""

from dataclasses import dataclass

from game.bots import LEVELS
from game.coach import Decision, Verdict, accuracy, counted_points
from game.coach.analysis import Analysis
from game.coach.measure import ordinary_mean
from game.table.links import HandRecord
from game.web.presenters.result import shot_the_moon
from game.web.presenters.review.steps import step_of, step_title
from game.web.presenters.review.verdicts import Assessment, present_assessment
from game.web.presenters.side_tables import against_par
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import house_rules, number
from game.words import gettext

COSTLIEST_SHOWN = 3
# Par must be this far from an average deal's points before the cards are called good or bad.
LUCK_MARGIN = 2.0


@dataclass(frozen=True, slots=True)
class Lapse:
    step: int
    title: str
    decision: Decision
    assessment: Assessment


@dataclass(frozen=True, slots=True)
class Summary:
    headline: str
    standing: str
    conditions: str
    judged: int
    decisions: int
    is_complete: bool
    accuracy: int | None
    tally: dict[Verdict, int]
    costliest: list[Lapse]


def present_summary(
    record: HandRecord, analysis: Analysis, viewer: Viewpoint, is_own: bool
) -> Summary:
    verdicts = [each.verdict for each in analysis.judgements]
    is_rated = analysis.is_complete and analysis.judgements
    return Summary(
        headline=_headline(analysis, viewer, is_own),
        standing=_standing(analysis),
        conditions=conditions(record),
        judged=len(analysis.judgements),
        decisions=len(analysis.decisions),
        is_complete=analysis.is_complete,
        accuracy=accuracy(analysis.judgements) if is_rated else None,
        tally={verdict: verdicts.count(verdict) for verdict in Verdict},
        costliest=_costliest(analysis, viewer) if analysis.is_complete else [],
    )


def conditions(record: HandRecord) -> str:
    return " · ".join([LEVELS[record.level].title, *house_rules(record.deal.rules)])


def _headline(analysis: Analysis, viewer: Viewpoint, is_own: bool) -> str:
    """Someone else's score must not read as the visitor's."""
    shooter, par = analysis.deal.shooter, analysis.par
    if shooter is None:
        took = gettext("You took %s") if is_own else gettext("South took %s")
        result = took % number(analysis.deal.scores[analysis.seat])
    elif shooter is analysis.seat and not is_own:
        result = gettext("South shot the moon")
    else:
        result = shot_the_moon(shooter, viewer)
    blanks = {"result": result, "par": "…" if par is None else number(round(par))}
    return gettext("%(result)s, par\N{NO-BREAK SPACE}%(par)s") % blanks


def _standing(analysis: Analysis) -> str:
    """Par against the average deal is the luck. The score against par is the rest."""
    deal, par = analysis.deal, analysis.par
    if par is None:
        return gettext("Par is still to be worked out.")
    counted = counted_points(deal, analysis.seat)
    standing = against_par(counted - round(par))
    if deal.shooter:
        blanks = {"points": number(counted), "standing": standing.lower()}
        return gettext("The moon counts as %(points)s: %(standing)s.") % blanks
    luck = ordinary_mean(deal.rules) - par
    if abs(luck) < LUCK_MARGIN:
        return gettext("%s, with ordinary cards.") % standing
    cards = gettext("%s, with good cards.") if luck > 0 else gettext("%s, with poor cards.")
    return cards % standing


def _costliest(analysis: Analysis, viewer: Viewpoint) -> list[Lapse]:
    pairs = zip(analysis.decisions, analysis.judgements, strict=True)
    errors = [(decision, judgement) for decision, judgement in pairs if judgement.verdict.is_error]
    errors.sort(key=lambda pair: -pair[1].cost)
    return [
        Lapse(
            step_of(decision),
            step_title(analysis.deal, step_of(decision)),
            decision,
            present_assessment(judgement, viewer),
        )
        for decision, judgement in errors[:COSTLIEST_SHOWN]
    ]
