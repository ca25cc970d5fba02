"""The head of the review: the score against par, the accuracy and the costliest decisions."""

from dataclasses import dataclass

from game.coach import Decision, Verdict, accuracy, counted_points
from game.coach.measure import ordinary_mean
from game.engine import Deal
from game.table.game import PLAYER
from game.table.links import HandRecord
from game.web.presenters.words import NAMES, house_rules, number
from game.web.review.analysis import Analysis
from game.web.review.steps import step_of, step_title
from game.web.review.verdicts import Assessment, present_assessment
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


def present_summary(record: HandRecord, analysis: Analysis, *, is_own: bool = True) -> Summary:
    verdicts = [each.verdict for each in analysis.judgements]
    is_rated = analysis.is_complete and analysis.judgements
    return Summary(
        headline=(_headline if is_own else _shared_headline)(record.deal, analysis.par),
        standing=_standing(record.deal, analysis.par),
        conditions=conditions(record),
        judged=len(analysis.judgements),
        decisions=len(analysis.decisions),
        is_complete=analysis.is_complete,
        accuracy=accuracy(analysis.judgements) if is_rated else None,
        tally={verdict: verdicts.count(verdict) for verdict in Verdict},
        costliest=_costliest(analysis) if analysis.is_complete else [],
    )


def conditions(record: HandRecord) -> str:
    return " · ".join([record.level.title(), *house_rules(record.deal.rules)])


def _headline(deal: Deal, par: float | None) -> str:
    shooter = deal.shooter
    result = (
        f"{NAMES[shooter]} shot the moon" if shooter else f"You took {number(deal.scores[PLAYER])}"
    )
    return f"{result}, par\N{NO-BREAK SPACE}{'…' if par is None else number(round(par))}"


def _shared_headline(deal: Deal, par: float | None) -> str:
    """Someone else's score must not read as the visitor's."""
    if deal.shooter is PLAYER:
        headline = gettext("South shot the moon, par\N{NO-BREAK SPACE}%(par)s")
    elif deal.shooter is None:
        headline = gettext("South took %(points)s, par\N{NO-BREAK SPACE}%(par)s")
    else:
        return _headline(deal, par)
    shown = "…" if par is None else number(round(par))
    return headline % {"points": number(deal.scores[PLAYER]), "par": shown}


def _standing(deal: Deal, par: float | None) -> str:
    """Par against the average deal is the luck. The score against par is the rest."""
    if par is None:
        return "Par is still to be worked out."
    counted = counted_points(deal, PLAYER)
    over = counted - round(par)
    standing = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "level with par"
    if deal.shooter:
        return f"The moon counts as {number(counted)}: {standing}."
    luck = ordinary_mean(deal.rules) - par
    cards = "ordinary" if abs(luck) < LUCK_MARGIN else "good" if luck > 0 else "poor"
    return f"{standing.capitalize()}, with {cards} cards."


def _costliest(analysis: Analysis) -> list[Lapse]:
    pairs = zip(analysis.decisions, analysis.judgements, strict=True)
    errors = [(decision, judgement) for decision, judgement in pairs if judgement.verdict.is_error]
    errors.sort(key=lambda pair: -pair[1].cost)
    return [
        Lapse(
            step_of(decision),
            step_title(analysis.deal, step_of(decision)),
            decision,
            present_assessment(judgement),
        )
        for decision, judgement in errors[:COSTLIEST_SHOWN]
    ]
