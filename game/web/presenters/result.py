"""The end of a hand or a match. Only here, with the deal over, is the whole deal read."""

from dataclasses import dataclass
from datetime import date

from django.urls import reverse

from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Deal, Seat
from game.table.game import Game
from game.table.links import HandRecord, format_link
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import number, points_of
from game.words import gettext, listed, ngettext


@dataclass(frozen=True, slots=True)
class Standing:
    letter: str
    name: str
    portrait: str
    hearts: int
    has_queen: bool
    has_jack: bool
    score: int
    total: int
    wins: bool
    way_before: int  # per cent of the way to the target, before this deal
    way_now: int


@dataclass(frozen=True, slots=True)
class Result:
    headline: str
    detail: str
    moment: str  # "moon", "win", "lose" or nothing: it picks the emblem and the sound
    standings: list[Standing]
    review_url: str
    announcement: str
    target: int | None  # None at a table that does not play to one
    has_totals: bool


def present_result(game: Game, viewer: Viewpoint, today: date) -> Result:
    deal, totals, winner = game.deal, game.match.totals, game.winner
    taken, scores, target = deal.public_view().taken, deal.scores, deal.rules.target
    standings = [
        Standing(
            letter=viewer.letter(seat),
            name=viewer.seating[seat].name,
            portrait=viewer.seating[seat].portrait,
            hearts=len(taken[seat] & HEARTS),
            has_queen=QUEEN_OF_SPADES in taken[seat],
            has_jack=deal.rules.jack_of_diamonds and JACK_OF_DIAMONDS in taken[seat],
            score=scores[seat],
            total=totals[seat],
            wins=seat is winner,
            way_before=_way_to(target, totals[seat] - scores[seat]),
            way_now=_way_to(target, totals[seat]),
        )
        for seat in sorted(viewer.seats, key=lambda seat: totals[seat])
    ]
    words = _match_words(game, winner, viewer) if winner else _deal_words(game, viewer)
    headline, detail, moment = words
    spoken = gettext("Totals: %s.") % listed(f"{e.name} {number(e.total)}" for e in standings)
    return Result(
        headline,
        detail,
        moment,
        standings,
        review_url(game, deal, viewer, today),
        announcement=f"{headline}. {detail} {spoken}",
        target=None if game.ways.deals else target,
        has_totals=not game.ways.is_replay,
    )


def review_url(game: Game, deal: Deal, viewer: Viewpoint, today: date) -> str:
    """Empty while a daily deal's cards are still a secret from other players."""
    if game.is_secret_on(today):
        return ""
    link = format_link(HandRecord(deal, game.level, viewer.bottom))
    return reverse("review", kwargs={"link": link})


def shot_the_moon(shooter: Seat, viewer: Viewpoint) -> str:
    return viewer.about(shooter, gettext("You shot the moon"), gettext("%(name)s shot the moon"))


def _way_to(target: int, total: int) -> int:
    return min(100, max(0, 100 * total // target))


def _match_words(game: Game, winner: Seat, viewer: Viewpoint) -> tuple[str, str, str]:
    totals, deals = game.match.totals, game.match.deal_number
    detail = ngettext(
        "By %(points)s, in %(count)d hand.", "By %(points)s, in %(count)d hands.", deals
    ) % {"points": points_of(sorted(totals)[1] - totals[winner]), "count": deals}
    moment = "" if viewer.seat is None else "lose"
    if shooter := game.deal.shooter:
        mine = gettext("You shot the moon in the last.")
        detail += " " + viewer.about(shooter, mine, gettext("%(name)s shot the moon in the last."))
        moment = "moon"
    headline = viewer.about(
        winner, gettext("You win the match"), gettext("%(name)s wins the match")
    )
    return headline, detail, "win" if winner is viewer.seat else moment


def _deal_words(game: Game, viewer: Viewpoint) -> tuple[str, str, str]:
    deal, seat = game.deal, viewer.seat
    detail = "" if game.ways.is_replay else _race(game, viewer)
    if shooter := deal.shooter:
        detail = f"{gettext('Every heart and the queen.')} {detail}"
        return shot_the_moon(shooter, viewer), detail, "moon"
    if seat is None:
        return gettext("Hand %d is over") % game.match.deal_number, detail, ""
    if deal.scores[seat] == 0 and not deal.public_view().taken[seat] & HEARTS:
        return gettext("A clean hand"), detail, ""
    return gettext("You took %s") % points_of(deal.scores[seat]), detail, ""


def _race(game: Game, viewer: Viewpoint) -> str:
    totals = game.match.totals
    leaders = [seat for seat in viewer.seats if totals[seat] == min(totals)]
    if len(leaders) == 1:
        mine, theirs = gettext("You lead by %(points)s."), gettext("%(name)s leads by %(points)s.")
        margin = points_of(sorted(totals)[1] - min(totals))
        return viewer.about(leaders[0], mine, theirs, points=margin)
    names = listed(viewer.names[seat] for seat in leaders)
    if not game.ways.deals and max(totals) >= game.match.rules.target:
        return gettext("%s share the lead, so play goes on.") % names
    return gettext("%s share the lead.") % names
