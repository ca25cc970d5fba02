"""Whom a shared table is waiting for, and what the viewer can do about it."""

from typing import Any

from game.engine import Seat
from game.table.friends.presence import Presence
from game.table.friends.room import Room
from game.table.game import Phase
from game.web.moves import Action
from game.web.presenters.names import shown_name
from game.web.presenters.prompts import Offer, waiting_for
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext, pgettext


def notes_on(presence: Presence) -> dict[Seat, str]:
    notes = dict.fromkeys(presence.away, gettext("Away"))
    for seat, member in presence.room.seated.items():
        if member.has_stand_in:
            notes[seat] = gettext("Bot plays")
    return notes


def offer_to(presence: Presence, person: str) -> Offer | None:
    room, me = presence.room, presence.room.seat_of(person)
    if me is None:
        if any(member.person == person for member in room.asking):
            return Offer(gettext("You have asked the host for a seat."), {})
        if person in room.removed:
            text = gettext("The host has removed you. You are watching.")
        elif room.free_seats:
            return Offer(gettext("You are watching."), {}, sheet=gettext("Take a seat"))
        else:
            text = gettext("You are watching. Lost your seat?")
        return Offer(text, {}, sheet=gettext("Ask the host"))
    if room.asking and me is presence.host:
        text = gettext("%s is asking for a seat.") % shown_name(room.asking[0].name)
        return Offer(text, {}, sheet=pgettext("button: reply to a request", "Answer"))
    member = room.seated[me]
    if member.has_stand_in:
        return Offer(
            gettext("A bot is playing for you."), {Action.RETURN: gettext("Take my seat back")}
        )
    for seat in presence.overdue:
        if seat is not me:
            text = gettext("%s is keeping the table waiting.") % shown_name(room.seated[seat].name)
            return Offer(text, {f"{Action.STAND_IN}:{seat.letter}": gettext("Let a bot stand in")})
    return Offer(gettext("You play from the next hand."), {}) if member.is_arriving else None


def due_words(room: Room, seat: Seat | None) -> str:
    return gettext("Your turn") if seat in room.awaited and room.is_being_waited_on else ""


def refresh_after(phase: str, is_waiting: bool) -> int:
    """Seconds until a page without scripts reloads, or 0 while it holds a choice in the making."""
    return 3 if is_waiting else 10 if phase == Phase.LOBBY else 0


def present_readiness(room: Room, seat: Seat | None, viewer: Viewpoint) -> dict[str, Any]:
    """Beneath a result, which stays until everyone has asked for the next deal."""
    is_waiting = seat not in room.awaited
    return {
        "is_waiting": is_waiting,
        "awaiting": waiting_for(room.awaited, viewer) if is_waiting else "",
    }
