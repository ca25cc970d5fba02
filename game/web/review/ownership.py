"""Whether a linked deal is the visitor's own. Anyone may open any link."""

from django.http import HttpRequest

from game.coach import accuracy
from game.engine import Deal, fingerprint
from game.table.kinds import WAYS, Counts, Kind
from game.web.review.analysis import Analysis
from game.web.stats.tally import counts_for_accuracy, record_accuracy, remembers_hand
from game.web.store import sitting_or_empty


def table_of(request: HttpRequest, deal: Deal) -> Kind | None:
    """The table at which this visitor finished the deal, if its game is still there."""
    for kind in Kind:
        game = sitting_or_empty(request, kind)[0].game
        if game and deal in game.match.finished_deals():
            return kind
    return None


def is_own_hand(request: HttpRequest, deal: Deal) -> bool:
    return remembers_hand(request, deal) or table_of(request, deal) is not None


def credit_accuracy(request: HttpRequest, analysis: Analysis) -> None:
    """Practice is left out of the statistics: the player has seen its cards."""
    if not analysis.is_complete or not analysis.judgements:
        return
    table = table_of(request, analysis.deal)
    is_at_table = table is not None and WAYS[table].counts is not Counts.NOTHING
    if counts_for_accuracy(request, analysis.deal, is_at_table=is_at_table):
        record_accuracy(request, fingerprint(analysis.deal.setup), accuracy(analysis.judgements))
