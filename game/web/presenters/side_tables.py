"""How the daily deal and a practice hand end: against par, rather than against the bots."""

from dataclasses import replace
from datetime import date

from django.urls import reverse

from game.coach import counted_points
from game.engine import Deal
from game.table.game import Game
from game.web.moves import Action
from game.web.presenters.dates import day_and_month
from game.web.presenters.prompts import Offer
from game.web.presenters.screen import Screen
from game.web.presenters.words import number, points_of
from game.words import gettext, ngettext


def with_daily_result(
    screen: Screen, game: Game, deals: list[Deal], par: int, streak: int, address: str
) -> Screen:
    """Its details are a line of the result to share."""
    counted = [counted_points(deal, game.player) for deal in deals]
    total = sum(counted)
    blanks = {"points": points_of(total), "par": number(par)}
    if any(deal.shooter for deal in deals):
        detail = gettext(
            "Against par, a moon counts −13 to its shooter and +13 to the others. "
            "That makes %(points)s for you; par is %(par)s."
        )
    else:
        detail = gettext("You took %(points)s; par is %(par)s.")
    run = ngettext("Streak: %d day.", "Streak: %d days.", streak) % streak
    standing = against_par(total - par)
    share = gettext("Hearts %(day)s: %(standing)s (%(hands)s). %(address)s") % {
        "day": game.day,
        "standing": standing[0].lower() + standing[1:],
        "hands": ", ".join(map(number, counted)),
        "address": address,
    }
    screen = _reworded(screen, standing, f"{detail % blanks} {run}", total < par)
    return replace(screen, details=share)


def with_practice_result(screen: Screen, game: Game, original: Deal) -> Screen:
    mine, theirs = game.deal.scores[game.player], original.scores[game.player]
    if mine == theirs:
        headline = gettext("The same score")
    elif mine < theirs:
        headline = gettext("%s better") % points_of(theirs - mine)
    else:
        headline = gettext("%s worse") % points_of(mine - theirs)
    detail = gettext("You scored %(mine)s; the original hand scored %(theirs)s.")
    if original.rules.variant.has_partners:
        detail = gettext("Your side scored %(mine)s; in the original hand it scored %(theirs)s.")
    blanks = {"mine": number(mine), "theirs": number(theirs)}
    return _reworded(screen, headline, detail % blanks, mine < theirs)


def todays_deal_offer(day: date) -> Offer:
    text = gettext("This is the unfinished deal of %s. Play on, or give it up for today’s.")
    return Offer(text % day_and_month(day), {Action.DEAL: gettext("Today’s deal")})


def review_of_source(game: Game) -> str:
    """The review that a practice deal came from, open at the step where it began."""
    step = 0 if game.start is None else game.start // 4 + 1
    return f"{reverse('review', kwargs={'link': game.source})}?trick={step}"


def against_par(over: int) -> str:
    if over == 0:
        return gettext("Level with par")
    return gettext("%d over par") % over if over > 0 else gettext("%d under par") % -over


def _reworded(screen: Screen, headline: str, detail: str, did_better: bool) -> Screen:
    assert screen.result
    result = replace(
        screen.result,
        headline=headline,
        detail=detail,
        moment=screen.result.moment or ("win" if did_better else ""),
        announcement=f"{headline}. {detail}",
    )
    return replace(screen, result=result)
