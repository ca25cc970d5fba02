"""Ask the coach one question at a time, and keep each answer in the database."""

import json
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from game import coach
from game.coach import Decision, Judgement
from game.engine import Deal, NotationError, Setup, dump_rules, format_deal
from game.table.game import PLAYER
from game.web.hosting.limits import unhurried
from game.web.presenters.words import NAMES
from game.web.review.models import CachedAnalysis

PAR = "par"


@dataclass(frozen=True, slots=True)
class Analysis:
    """What is known of a deal so far. Par comes first, then the decisions in order."""

    deal: Deal
    decisions: tuple[Decision, ...]
    par: float | None
    judgements: tuple[Judgement, ...]

    @property
    def is_complete(self) -> bool:
        return self.par is not None and len(self.judgements) == len(self.decisions)

    def judgement_of(self, decision: Decision) -> Judgement | None:
        matches = (each for each in self.judgements if each.play_count == decision.play_count)
        return next(matches, None)


def load_analysis(deal: Deal) -> Analysis:
    """Whatever is cached. This never sets the coach to work."""
    decisions, answers = coach.decisions(deal, PLAYER), _answers(_subject(deal))
    judgements = []
    for decision in decisions:
        try:
            judgements.append(coach.parse_judgement(answers.get(str(decision.play_count))))
        except NotationError:
            break
    return Analysis(deal, decisions, _cached_par(deal.setup), tuple(judgements))


def advance(analysis: Analysis) -> Analysis:
    """Answer the next open question, if there is one. This is slow work."""
    deal = analysis.deal
    if analysis.is_complete:
        return analysis
    if analysis.par is None:
        return replace(analysis, par=par_of(deal.setup))
    decision = analysis.decisions[len(analysis.judgements)]
    judgement = coach.judge(deal, PLAYER, decision, names=NAMES)
    _keep(_subject(deal), str(decision.play_count), coach.dump_judgement(judgement))
    return replace(analysis, judgements=(*analysis.judgements, judgement))


def par_of(setup: Setup) -> float:
    """The player's par on these cards. Slow work the first time, then one query."""
    par = _cached_par(setup)
    if par is None:
        with unhurried():
            par = float(coach.par(setup, PLAYER))
        _keep(_subject(Deal.from_setup(setup)), PAR, {"version": 1, "points": par})
    return par


def _cached_par(setup: Setup) -> float | None:
    match _answers(_subject(Deal.from_setup(setup))).get(PAR):
        case {"version": 1, "points": float(points) | int(points)}:
            return points
    return None


def _subject(deal: Deal) -> str:
    """The totals are left out: the coach ignores them, and they differ between daily players."""
    text = json.dumps([dump_rules(deal.rules), format_deal(deal)])
    return sha256(text.encode()).hexdigest()


def _answers(subject: str) -> dict[str, Any]:
    rows = CachedAnalysis.objects.filter(subject=subject, judge=coach.JUDGE_VERSION)
    return dict(rows.values_list("question", "answer"))


def _keep(subject: str, question: str, answer: dict[str, Any]) -> None:
    """Two requests may race to the same answer, and a new one replaces an unreadable one."""
    row = CachedAnalysis(
        subject=subject, question=question, judge=coach.JUDGE_VERSION, answer=answer
    )
    CachedAnalysis.objects.bulk_create(
        [row],
        update_conflicts=True,
        unique_fields=["subject", "judge", "question"],
        update_fields=["answer"],
    )
