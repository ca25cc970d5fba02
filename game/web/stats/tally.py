"""What the table and the review tell the statistics, and ask of them."""

from datetime import date

from django.http import HttpRequest

from game.table.game import Game
from game.table.stats.counting import count_action, count_review, is_counted
from game.web.hosting.sessions import is_unreadable
from game.web.stats.store import load_stats, now, save_stats


def record_action(request: HttpRequest, before: Game | None, after: Game) -> None:
    """Call once for each accepted action, so that it is saved in the same write as the move."""
    if is_counted(before, after):
        save_stats(request, count_action(load_stats(request), before, after, now()))


def record_accuracy(request: HttpRequest, hand_key: str, accuracy: float) -> None:
    """Note a reviewed hand's accuracy, from 0 to 100. A repeat changes nothing."""
    if not is_unreadable(request):  # a write would leave that session behind, unasked
        save_stats(request, count_review(load_stats(request), hand_key, accuracy, now()))


def daily_streak(request: HttpRequest, today: date) -> int:
    return load_stats(request).daily_streak(today)
