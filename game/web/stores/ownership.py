"""Whether a linked deal is the visitor's own. Anyone may open any link."""

from typing import NamedTuple

from django.http import HttpRequest

from game.engine import format_deal
from game.table.game import Game
from game.table.helped import NO_HELP, Helped
from game.table.links import HandRecord
from game.table.modes import Mode
from game.web.stores.players import player_id
from game.web.stores.rooms import rooms_of
from game.web.stores.solo_states import state_or_empty


class Played(NamedTuple):
    game: Game
    key: str = ""  # of a shared table
    helped: Helped = NO_HELP


def where_played(request: HttpRequest, record: HandRecord) -> Played | None:
    """The table at which this visitor finished the deal, if its game is still there."""
    for kind in Mode:
        game = state_or_empty(request, kind)[0].game
        if game and game.player is record.seat and (number := _number_in(game, record)):
            return Played(game, helped=game.helped_in(number))
    person = player_id(request)
    for key, room in rooms_of(person).items():
        game = room.game
        if game and room.seat_of(person) is record.seat and _number_in(game, record):
            return Played(game, key)
    return None


def _number_in(game: Game, record: HandRecord) -> int | None:
    """Which of the game's deals it was."""
    if game.deal == record.deal:
        return game.match.deal_number
    notation, past = format_deal(record.deal), enumerate(game.match.past, 1)
    return next((number for number, each in past if each.notation == notation), None)
