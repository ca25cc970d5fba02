"""What tables of format 1 kept for a player until their page next showed a result."""

from msgspec import convert
from msgspec.structs import replace

from game.engine import Variant
from game.table.friends.results import credits_of
from game.table.stats.recording import match_key
from game.table.stats.records import PlayedHand, Record
from game.table.stats.upgrade import friends_result
from game.web.models import OldResults
from game.web.stores.rooms import rooms_of


def take_old_results(person: str) -> list[Record]:
    """Their matches, and any hand whose result is on show. Call it inside a transaction."""
    old = OldResults.objects.filter(player=person).first()
    if old is None:
        return []
    matches = [
        friends_result(match_key(game_id), at, place, variant)
        for game_id, place, at, variant in convert(
            old.finishes, list[tuple[str, int, int, Variant]]
        )
    ]
    hands = [
        replace(record, seat=int(seat))
        for room in rooms_of(person).values()
        for record, players in credits_of(room)
        for seat, player in players.items()
        if player == person and isinstance(record, PlayedHand)
    ]
    old.delete()
    return sorted([*hands, *matches], key=lambda record: record.at)
