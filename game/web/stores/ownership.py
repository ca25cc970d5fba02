"""What a visitor has to do with a linked hand. Anyone may open any link, and it names nobody."""

from typing import NamedTuple

import msgspec
from django.http import HttpRequest

from game.engine import format_deal
from game.table.game import Game
from game.table.helped import NO_HELP, Helped
from game.table.links import HandRecord
from game.table.modes import Mode
from game.table.stats.recording import hand_id, match_key
from game.table.stats.records import PlayedHand
from game.web.models import PlayerRecord, SharedTable, StoredRecord
from game.web.stores.players import player_id
from game.web.stores.records import read_records
from game.web.stores.rooms import rooms_of
from game.web.stores.solo_states import state_or_empty


class Played(NamedTuple):
    """For an outsider, every field is empty."""

    is_own: bool = False  # the visitor played the link's seat
    helped: Helped = NO_HELP
    hand: PlayedHand | None = None  # its record
    game: Game | None = None  # the game that still holds it, where there is no full record
    table: str = ""  # the key of its shared table

    @property
    def source(self) -> Game | PlayedHand | None:
        """What says who sat where."""
        return self.game or self.hand


def where_played(request: HttpRequest, link: str, record: HandRecord) -> Played:
    player = player_id(request)
    played = _in_records(player, link)
    if played.hand is None:
        played = _in_session(request, record)
    is_solo = played.is_own and (played.hand is None or played.hand.mode is not Mode.FRIENDS)
    return played if is_solo or played.table else _at_a_shared_table(player, record, played)


def _in_records(player: str, link: str) -> Played:
    """The link may be the player's own, or that of a friend in the same hand."""
    held = PlayerRecord.objects.filter(player=player, kind="hand")
    for hand in read_records(held.filter(record__body__contains=link)):
        if isinstance(hand, PlayedHand) and any(seat.link == link for seat in hand.seats):
            tables = SharedTable.objects.filter(
                key__in=held.filter(key=hand.id).values("record__table")
            )
            is_own, table = hand.link == link, tables.values_list("key", flat=True).first()
            return Played(is_own, hand.own.helped if is_own else NO_HELP, hand, table=table or "")
    return Played()


def _in_session(request: HttpRequest, record: HandRecord) -> Played:
    """A practice hand has no record. Nor has one from before a reset, or from the first release."""
    for mode in Mode:
        game = state_or_empty(request, mode)[0].game
        if game and game.player is record.seat and (number := _number_in(game, record)):
            return Played(True, game.helped_in(number), game=game)
    return Played()


def _at_a_shared_table(player: str, record: HandRecord, known: Played) -> Played:
    """Whoever has a seat may see who played the earlier hands, but does not inherit them."""
    for table, room in rooms_of(player).items():
        game = room.game
        if game and (number := _number_in(game, record)):
            key = hand_id(match_key(game.id), number)
            stored = StoredRecord.objects.filter(key=key, table=table).last()
            if stored is None:  # It was played before the server kept records.
                return known._replace(game=game if known.is_own else None, table=table)
            is_own = stored.participants.filter(player=player, seat=record.seat).exists()
            hand = msgspec.json.decode(stored.body, type=PlayedHand)
            return Played(is_own, hand=hand, table=table)
    return known


def _number_in(game: Game, record: HandRecord) -> int | None:
    """Which of the game's deals it was."""
    if game.deal == record.deal:
        return game.match.deal_number
    notation, past = format_deal(record.deal), enumerate(game.match.past, 1)
    return next((number for number, each in past if each.notation == notation), None)
