"""Record what this browser's player does.

Each function writes the session too, in the same transaction. Call it after storing the move.
"""

from collections.abc import Sequence
from datetime import date

from django.http import HttpRequest

from game.engine import Seat, Variant
from game.table.game import Game
from game.table.stats import recording
from game.table.stats.records import Record
from game.table.stats.upgrade import friends_result
from game.table.timestamps import TimestampMs, now
from game.web.models import PlayerRecord, PlayerStats
from game.web.stores.players import as_player, player_id
from game.web.stores.records import add_played, import_records
from game.web.stores.stats import load_stats


def record(request: HttpRequest, records: Sequence[Record], seat: Seat = Seat.SOUTH) -> None:
    if records:
        with as_player(request) as player:
            add_played(records, {seat: player})


def record_action(request: HttpRequest, before: Game | None, after: Game) -> None:
    """Call for each accepted solo action. Most end nothing, and then no record is touched."""
    if before and recording.makes_records(before, after):
        records = recording.solo_records(before, after, now(), lambda: load_stats(request))
        record(request, records, before.player)


def record_friends_match(
    request: HttpRequest, match_id: str, place: int, ended: TimestampMs, variant: Variant
) -> None:
    """Call whenever a seated player sees a finished match. A repeat writes nothing."""
    result = friends_result(recording.match_key(match_id), ended, place, variant)
    if _is_new(request, result.id):
        with as_player(request) as player:
            import_records(player, [result])


def record_friends_hand(request: HttpRequest, game: Game, seat: Seat, ended: TimestampMs) -> None:
    """Call whenever a player sees the result of a hand that they played."""
    if _is_new(request, recording.hand_id(recording.match_key(game.id), game.match.deal_number)):
        record(request, [recording.played_hand(game, [seat], ended)], seat)


def record_learned(request: HttpRequest, *names: str) -> None:
    """Lessons done and tips seen, by short names such as `lesson:queen`."""
    record(request, [recording.learned(name, now()) for name in names])


def daily_streak(request: HttpRequest, today: date) -> int:
    run = load_stats(request).daily_run(today)
    return run.length if run else 0


def _is_new(request: HttpRequest, key: str) -> bool:
    player = player_id(request)
    if PlayerRecord.objects.filter(player=player, key=key).exists():
        return False
    return key not in PlayerStats.objects.values_list("removed", flat=True).get(pk=player)
