"""This browser's player's figures."""

from django.http import HttpRequest

from game.table.stats.figures import Stats
from game.web.stores import old_sessions
from game.web.stores.players import player_id
from game.web.stores.records import stats_of


def load_stats(request: HttpRequest) -> Stats:
    return stats_of(player) if (player := player_id(request)) else Stats()


def has_unreadable_stats(request: HttpRequest) -> bool:
    """Whether the session holds old statistics that could not be upgraded."""
    return bool(player_id(request)) and old_sessions.UNREADABLE in request.session
