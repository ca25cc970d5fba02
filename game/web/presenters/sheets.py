"""The score sheet, and the facts of the hand in play."""

from dataclasses import dataclass

from game.engine import SEATS, Deal, Scores, Seat, fingerprint, format_cards
from game.table.game import Game
from game.web.options import Options
from game.web.presenters.hand import pass_words
from game.web.presenters.result import review_url
from game.web.presenters.seats import FinishedTrick, portrait_of, present_last_trick
from game.web.presenters.setup import RuleChoice, present_rules
from game.web.presenters.words import NAMES, seat_label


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
    is_passing: bool
    passed: str
    passed_to: str
    received: str
    received_from: str
    rules: list[RuleChoice]
    fingerprint: str


def present_scores(game: Game, options: Options) -> ScoreSheet:
    rows = [
        ScoreRow([_score_cell(deal, seat) for seat in SEATS], review_url(game, deal))
        for deal in game.match.finished_deals()
    ]
    seats = [
        ScoreColumn(seat_label(seat, options.name), portrait_of(seat, options)) for seat in SEATS
    ]
    return ScoreSheet(seats, rows, game.match.totals, game.assisted)


def _score_cell(deal: Deal, seat: Seat) -> ScoreCell:
    score = deal.scores[seat]
    return ScoreCell(score, deal.setup.totals[seat] + score, seat is deal.shooter)


def present_this_hand(game: Game) -> ThisHand:
    view = game.view
    return ThisHand(
        last_trick=present_last_trick(view),
        is_passing=view.is_passing,
        passed=format_cards(view.passed),
        passed_to=pass_words(view),
        received=format_cards(view.received),
        received_from=NAMES[view.passing.giver(view.seat)],
        rules=present_rules(view.rules),
        fingerprint=fingerprint(game.deal.setup),
    )
