"""A player's matches, a page at a time, the latest played first."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Max

from game.table.stats.history import RecordedMatch, recorded_matches
from game.web.models import PlayerRecord
from game.web.stores.records import read_records

MATCHES_A_PAGE = 20


class HistoryPage(NamedTuple):
    matches: list[RecordedMatch]
    number: int
    pages: int


def load_history(player: str, page: str | None = None, containing: str = "") -> HistoryPage:
    """The page that holds the match with this short key, or else the nearest to that number."""
    held = PlayerRecord.objects.filter(player=player, kind__in=("hand", "match"))
    by_match = held.values("match").annotate(last=Max("pk")).order_by("-last")
    if containing and (last := held.filter(match=containing).aggregate(last=Max("pk"))["last"]):
        page = str(by_match.filter(last__gt=last).count() // MATCHES_A_PAGE + 1)
    shown = Paginator(by_match, MATCHES_A_PAGE).get_page(page)
    keys = [row["match"] for row in shown]
    matches = recorded_matches(read_records(held.filter(match__in=keys).order_by("pk")))
    return HistoryPage(matches, shown.number, shown.paginator.num_pages)
