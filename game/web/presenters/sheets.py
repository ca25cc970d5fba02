"""The score sheet, and the facts of the hand in play."""

from dataclasses import dataclass
from datetime import date

from game.engine import Deal, Passing, Scores, Seat, SeatView, fingerprint, format_cards
from game.table.game import Game
from game.table.kinds import Counts
from game.web.presenters.passing import PASSED, pass_words
from game.web.presenters.result import review_url
from game.web.presenters.seats import FinishedTrick, present_last_trick
from game.web.presenters.setup import RuleChoice, present_rules
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext


@dataclass(frozen=True, slots=True)
class ScoreColumn:
    name: str
    portrait: str


@dataclass(frozen=True, slots=True)
class ScoreCell:
    score: int
    total: int  # after this deal
    shot_the_moon: bool


@dataclass(frozen=True, slots=True)
class ScoreRow:
    cells: list[ScoreCell]
    review_url: str


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    seats: list[ScoreColumn]
    rows: list[ScoreRow]
    totals: Scores
    is_assisted: bool


@dataclass(frozen=True, slots=True)
class ThisHand:
    last_trick: FinishedTrick | None
    has_no_pass: bool
    passed: str
    passed_to: str
    received: str
    received_from: str
    rules: list[RuleChoice]
    fingerprint: str
    is_secret: bool  # so that it has no review yet


def present_scores(game: Game, viewer: Viewpoint, today: date) -> ScoreSheet:
    seats = viewer.seats
    rows = [
        ScoreRow([_score_cell(deal, seat) for seat in seats], review_url(game, deal, viewer, today))
        for deal in game.match.finished_deals()
    ]
    columns = [ScoreColumn(viewer.seating[s].name, viewer.seating[s].portrait) for s in seats]
    totals = tuple(game.match.totals[seat] for seat in seats)
    return ScoreSheet(columns, rows, totals, game.assisted and game.ways.counts is Counts.MATCH)


def _score_cell(deal: Deal, seat: Seat) -> ScoreCell:
    score = deal.scores[seat]
    return ScoreCell(score, deal.setup.totals[seat] + score, seat is deal.shooter)


def present_this_hand(game: Game, viewer: Viewpoint, today: date) -> ThisHand:
    view, exchange = viewer.view(game.deal), ("", "", "", "")
    if isinstance(view, SeatView) and view.passed:
        exchange = (
            format_cards(view.passed),
            pass_words(PASSED, view, viewer),
            format_cards(view.received),
            gettext("Received from %s") % viewer.names[view.passing.giver(view.seat)],
        )
    # A game of so many deals has no target.
    rules = [each for each in present_rules(view.rules) if each.name != "target"]
    return ThisHand(
        present_last_trick(view, viewer),
        view.passing is Passing.HOLD,
        *exchange,
        rules=rules if game.ways.deals else present_rules(view.rules),
        fingerprint=fingerprint(game.deal.setup),
        is_secret=game.is_secret_on(today),
    )
