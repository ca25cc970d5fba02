"""How one viewer sees the people at a shared table, and the terms of their next match."""

from dataclasses import replace

from game.engine import SEATS, Seat
from game.table.friends.names import FORMER_PLAYER
from game.table.friends.room import Room
from game.table.game import Game
from game.web.presenters.games import game_name
from game.web.presenters.house_rules import house_rules
from game.web.presenters.names import level_title, shown_name
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext


def viewpoint_at(room: Room, seat: Seat | None) -> Viewpoint:
    """A latecomer's seat is at the bottom, but they see no cards until they are dealt their own."""
    holds_cards = seat is not None and not room.seated[seat].is_arriving
    people = [member.label for member in room.everyone]
    return Viewpoint.shared(seat if holds_cards else None, room.seating, seat, people)


def viewpoint_of(room: Room, person: str) -> Viewpoint:
    """Anyone who has a seat, or had one in this match, is offered only their own hands' reviews."""
    seat, played = room.seat_of(person), room.played.get(person, {})
    viewer = viewpoint_at(room, seat)
    if room.game is None or (seat is None and not played):
        return viewer
    return replace(viewer, seats_held=tuple(map(played.get, _hands(room.game))))


def other_players(room: Room) -> dict[tuple[int, Seat], str]:
    """By hand and seat: who played there, if it was not whoever has those cards now."""
    if room.game is None:
        return {}
    holders = {seat: each.person for seat, each in room.seated.items() if not each.is_arriving}
    return {
        (hand, seat): _name_of(room, person)
        for hand in _hands(room.game)
        for seat in SEATS
        if (person := room.players_of(hand).get(seat)) != holders.get(seat)
    }


def name_at(room: Room, seat: Seat) -> str:
    """The seat's owner, even while a bot finishes the deal for them, or else its bot."""
    member = room.members[seat]
    return shown_name(member.label) if member else viewpoint_at(room, None).seating[seat].name


def rules_in_short(room: Room) -> list[str]:
    return [gettext("To %d") % room.rules.match_end, *house_rules(room.rules)]


def terms_of(room: Room) -> str:
    terms = [game_name(room.rules.variant), level_title(room.level), *rules_in_short(room)]
    return " · ".join(terms)


def _hands(game: Game) -> range:
    return range(1, game.match.deal_number + 1)


def _name_of(room: Room, person: str | None) -> str:
    if person is None:
        return gettext("A bot")
    member = room.known_as(person)
    return shown_name(member.label if member else FORMER_PLAYER)
