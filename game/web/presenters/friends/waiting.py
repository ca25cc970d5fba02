"""Whom a shared table is waiting for."""

from game.engine import Seat
from game.table.friends.presence import Presence
from game.table.friends.room import Room
from game.web.presenters.friends.people import name_at
from game.words import gettext, listed


def notes_on(presence: Presence) -> dict[Seat, str]:
    notes = dict.fromkeys(presence.away, gettext("Away"))
    for seat, member in presence.room.seated.items():
        if member.has_stand_in:
            notes[seat] = gettext("Bot plays")
    return notes


def due_words(room: Room, seat: Seat | None) -> str:
    return gettext("Your turn") if seat in room.awaited and room.is_being_waited_on else ""


def not_ready_words(room: Room) -> str:
    """Shown beneath a result, which stays until everyone has asked for the next deal."""
    names = [name_at(room, seat) for seat in room.awaited]
    return gettext("Waiting for %(names)s.") % {"names": listed(names)} if names else ""
