"""How the daily deal and a practice hand end: against par, rather than against the bots."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from game.coach import counted_points
from game.table.game import PLAYER, Game
from game.table.links import parse_link
from game.web.acting import today
from game.web.presenters.result import Result
from game.web.presenters.words import count, number
from game.web.review.analysis import par_of
from game.web.stats.tally import daily_streak


@dataclass(frozen=True, slots=True)
class DailyResult:
    share: str
    is_today: bool


def daily_result(request: HttpRequest, game: Game, result: Result) -> tuple[Result, DailyResult]:
    deals = game.match.finished_deals()
    counted = [counted_points(deal, PLAYER) for deal in deals]
    total = sum(counted)
    par = round(sum(par_of(deal.setup) for deal in deals))
    standing = _against_par(total - par)
    streak = daily_streak(request, today())
    detail = f"You took {count(total, 'point')}; par is {par}. Streak: {count(streak, 'day')}."
    if any(deal.shooter for deal in deals):
        detail += " Against par, a moon counts −13 to its shooter and +13 to the others."
    hands = ", ".join(map(number, counted))
    origin = settings.PUBLIC_URL.origin if settings.PUBLIC_URL else ""
    address = request.build_absolute_uri(origin + reverse("daily"))
    share = f"Hearts {game.day}: {standing.lower()} ({hands}). {address}"
    return (
        _reworded(result, standing, detail, total < par),
        DailyResult(share, game.day == today()),
    )


def practice_result(game: Game, result: Result) -> Result:
    mine, original = game.deal.scores[PLAYER], parse_link(game.source).deal.scores[PLAYER]
    if mine == original:
        headline = "The same score"
    else:
        headline = (
            f"{count(abs(mine - original), 'point')} {'better' if mine < original else 'worse'}"
        )
    detail = f"You scored {number(mine)}; the original hand scored {number(original)}."
    return _reworded(result, headline, detail, mine < original)


def _against_par(difference: int) -> str:
    if difference == 0:
        return "Level with par"
    return f"{abs(difference)} {'under' if difference < 0 else 'over'} par"


def _reworded(result: Result, headline: str, detail: str, did_better: bool) -> Result:
    return replace(
        result,
        headline=headline,
        detail=detail,
        moment=result.moment or ("win" if did_better else ""),
        announcement=f"{headline}. {detail}",
    )
