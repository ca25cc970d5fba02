"""How one viewer sees the people at a shared table, and the terms of their next match."""

from game.engine import Seat
from game.table.friends.room import Room
from game.web.presenters.games import game_name
from game.web.presenters.names import level_title, shown_name
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import house_rules
from game.words import gettext


def viewpoint_at(room: Room, seat: Seat | None) -> Viewpoint:
    """A latecomer's seat is at the bottom, but they see no cards until they are dealt their own."""
    holds_cards = seat is not None and not room.seated[seat].is_arriving
    people = [member.label for member in room.everyone]
    return Viewpoint.shared(seat if holds_cards else None, room.seating, seat, people)


def name_at(room: Room, seat: Seat) -> str:
    """The seat's owner, even while a bot finishes the deal for them, or else its bot."""
    member = room.members[seat]
    return shown_name(member.label) if member else viewpoint_at(room, None).seating[seat].name


def rules_in_short(room: Room) -> list[str]:
    return [gettext("To %d") % room.rules.match_end, *house_rules(room.rules)]


def terms_of(room: Room) -> str:
    terms = [game_name(room.rules.variant), level_title(room.level), *rules_in_short(room)]
    return " · ".join(terms)
