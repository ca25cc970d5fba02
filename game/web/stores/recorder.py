"""What the table and the review tell the statistics, and ask of them."""

from datetime import date

from django.http import HttpRequest

from game.engine import Deal, Seat, Variant
from game.table.game import Game
from game.table.helped import Helped
from game.table.stats.counting import (
    count_action,
    count_friends_match,
    count_hand,
    count_review,
    ends_own_hand,
    has_hand,
    help_in_hand,
    is_counted,
)
from game.table.stats.history import Stats
from game.table.stats.progress import played_hand, with_learned, with_played
from game.table.timestamps import TimestampMs, now
from game.web.hosting.sessions import is_unreadable
from game.web.stores.stats import learned, load_stats, save_stats


def record_action(
    request: HttpRequest, before: Game | None, after: Game, seat: Seat = Seat.SOUTH
) -> None:
    """Call once for each accepted action, so that it is saved in the same write as the move."""
    ends_hand = ends_own_hand(before, after)
    if ends_hand or is_counted(before, after, seat):
        stats = count_action(load_stats(request), before, after, now(), seat)
        if ends_hand:
            helped = after.helped_in(after.match.deal_number)
            stats = count_hand(stats, after.deal, now(), seat, helped)
            stats = with_played(stats, after, seat, now())
        save_stats(request, stats)


def record_friends_match(
    request: HttpRequest,
    match_id: str,
    place: int,
    ended: TimestampMs,
    game: Variant = Variant.CLASSIC,
) -> None:
    """Call whenever a seated player sees a finished match. A repeat writes nothing."""
    stats = load_stats(request)
    counted = count_friends_match(stats.of(game), match_id, place, ended, now())
    _keep(request, stats.with_game(game, counted))


def record_friends_hand(request: HttpRequest, game: Game, seat: Seat, ended: TimestampMs) -> None:
    """Call whenever a player sees the result of a hand that they played."""
    if ended > (stats := load_stats(request)).epoch:
        _keep(request, with_played(stats, game, seat, now()))


def record_learned(request: HttpRequest, *names: str) -> None:
    """Lessons done and captions seen, by short names such as `lesson:queen`."""
    if not learned(request).issuperset(names):
        _keep(request, with_learned(load_stats(request), names, now()))


def remembers_hand(request: HttpRequest, link: str, deal: Deal, seat: Seat) -> bool:
    stats = load_stats(request)
    return played_hand(stats, link) is not None or has_hand(stats, deal, seat)


def remembered_help(request: HttpRequest, link: str, deal: Deal, seat: Seat) -> Helped:
    stats = load_stats(request)
    hand = played_hand(stats, link)
    return hand.helped if hand else help_in_hand(stats, deal, seat)


def counts_for_accuracy(
    request: HttpRequest, deal: Deal, seat: Seat = Seat.SOUTH, *, is_at_table: bool
) -> bool:
    """A reset forgets its hands. Format 1 remembered none, so until one the table vouches."""
    stats = load_stats(request)
    return has_hand(stats, deal, seat) or (is_at_table and not stats.epoch)


def record_accuracy(
    request: HttpRequest,
    hand_key: str,
    accuracy: float,
    weight: int = 0,
    slips: int = 0,
    game: Variant = Variant.CLASSIC,
) -> None:
    """Note a reviewed hand's accuracy, from 0 to 100. A repeat changes nothing."""
    stats = load_stats(request)
    counted = count_review(stats.of(game), hand_key, accuracy, now(), weight, slips)
    _keep(request, stats.with_game(game, counted))


def daily_streak(request: HttpRequest, today: date) -> int:
    return load_stats(request).daily_streak(today)


def _keep(request: HttpRequest, stats: Stats) -> None:
    """A write would leave an unreadable session behind, unasked."""
    if stats != load_stats(request) and not is_unreadable(request):
        save_stats(request, stats)
