"""Whether a linked deal is the visitor's own. Anyone may open any link."""

from django.http import HttpRequest

from game.coach import accuracy
from game.engine import Deal, fingerprint
from game.table.game import Kind
from game.web.review.analysis import Analysis
from game.web.stats.tally import record_accuracy
from game.web.store import sitting_or_empty


def table_of(request: HttpRequest, deal: Deal) -> Kind | None:
    """The table at which this visitor finished the deal, if its game is still there."""
    for kind in Kind:
        game = sitting_or_empty(request, kind)[0].game
        if game and deal in game.match.finished_deals():
            return kind
    return None


def credit_accuracy(request: HttpRequest, analysis: Analysis) -> None:
    """Practice is left out of the statistics: the player has seen its cards."""
    if not analysis.is_complete or not analysis.judgements:
        return
    if table_of(request, analysis.deal) in (Kind.MATCH, Kind.DAILY):
        record_accuracy(request, fingerprint(analysis.deal.setup), accuracy(analysis.judgements))
