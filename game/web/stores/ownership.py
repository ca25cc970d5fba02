"""Whether a linked deal is the visitor's own. Anyone may open any link."""

from typing import NamedTuple

from django.http import HttpRequest

from game.engine import format_deal
from game.table.game import Game, Kind
from game.table.links import HandRecord
from game.web.stores.parties import tables_of
from game.web.stores.people import known_person
from game.web.stores.sittings import sitting_or_empty


class Played(NamedTuple):
    game: Game
    key: str = ""  # of a shared table


def where_played(request: HttpRequest, record: HandRecord) -> Played | None:
    """The table at which this visitor finished the deal, if its game is still there."""
    for kind in Kind:
        game = sitting_or_empty(request, kind)[0].game
        if game and game.player is record.seat and _has_finished(game, record):
            return Played(game)
    person = known_person(request)
    for row in tables_of(person, mentioning=record.deal.setup.salt):
        game = row.party.game
        if game and row.party.seat_of(person) is record.seat and _has_finished(game, record):
            return Played(game, row.key)
    return None


def _has_finished(game: Game, record: HandRecord) -> bool:
    notation = format_deal(record.deal)
    return game.deal == record.deal or any(each.notation == notation for each in game.match.past)
