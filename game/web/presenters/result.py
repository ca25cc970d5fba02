"""The end of a hand or a match. Only here, with the deal over, is the whole deal read."""

from dataclasses import dataclass

from django.urls import reverse

from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, Deal, Seat
from game.table.game import PLAYER, Game, Kind
from game.table.links import HandRecord, format_link
from game.web.acting import today
from game.web.options import Options
from game.web.presenters.seats import portrait_of
from game.web.presenters.words import NAMES, count, does, listed, number, seat_label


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


def present_result(game: Game, options: Options) -> Result:
    deal, totals, taken = game.deal, game.match.totals, game.view.taken
    winner = game.match.winner if game.kind is Kind.MATCH else None
    scores, target = deal.scores, deal.rules.target
    standings = [
        Standing(
            letter=seat.letter,
            name=seat_label(seat, options.name),
            portrait=portrait_of(seat, options),
            hearts=len(taken[seat] & HEARTS),
            has_queen=QUEEN_OF_SPADES in taken[seat],
            has_jack=deal.rules.jack_of_diamonds and JACK_OF_DIAMONDS in taken[seat],
            score=scores[seat],
            total=totals[seat],
            wins=seat is winner,
            way_before=_way_to(target, totals[seat] - scores[seat]),
            way_now=_way_to(target, totals[seat]),
        )
        for seat in sorted(SEATS, key=lambda seat: totals[seat])
    ]
    headline, detail, moment = _match_words(game, winner) if winner else _deal_words(game)
    spoken_totals = listed(f"{each.name} {number(each.total)}" for each in standings)
    announcement = f"{headline}. {detail} Totals: {spoken_totals}."
    race = target if game.kind is Kind.MATCH else None
    return Result(headline, detail, moment, standings, review_url(game, deal), announcement, race)


def _way_to(target: int, total: int) -> int:
    return min(100, max(0, 100 * total // target))


def review_url(game: Game, deal: Deal) -> str:
    """Empty while a daily deal's cards are still a secret from other players."""
    if game.day and game.day >= today():
        return ""
    return reverse("review", kwargs={"link": format_link(HandRecord(deal, game.level))})


def _match_words(game: Game, winner: Seat) -> tuple[str, str, str]:
    totals = game.match.totals
    margin = count(sorted(totals)[1] - totals[winner], "point")
    detail = f"By {margin}, in {count(game.match.deal_number, 'hand')}."
    moment = "lose"
    if shooter := game.deal.shooter:
        detail, moment = f"{detail} {NAMES[shooter]} shot the moon in the last.", "moon"
    return f"{does(winner, 'win')} the match", detail, "win" if winner is PLAYER else moment


def _deal_words(game: Game) -> tuple[str, str, str]:
    deal, scores = game.deal, game.deal.scores
    detail = "" if game.kind is Kind.PRACTICE else _race(game)
    if shooter := deal.shooter:
        return f"{NAMES[shooter]} shot the moon", f"Every heart and the queen. {detail}", "moon"
    if scores[PLAYER] == 0 and not game.view.taken[PLAYER] & HEARTS:
        return "A clean hand", detail, ""
    return f"You took {count(scores[PLAYER], 'point')}", detail, ""


def _race(game: Game) -> str:
    totals = game.match.totals
    leaders = [seat for seat in SEATS if totals[seat] == min(totals)]
    if len(leaders) == 1:
        return f"{does(leaders[0], 'lead')} by {count(sorted(totals)[1] - min(totals), 'point')}."
    goes_on = game.kind is Kind.MATCH and max(totals) >= game.match.rules.target
    ending = ", so play goes on." if goes_on else "."
    return f"{listed(NAMES[seat] for seat in leaders)} share the lead{ending}"
