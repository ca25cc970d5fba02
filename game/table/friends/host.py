"""What only the host may do. Doing any of these twice is the same as doing it once.

People are named by their numbers, so that a form drawn for one person never acts on another.
"""

from msgspec.structs import replace

from game.engine import Rules, Seat
from game.table.actions import Refusal, RefusedError
from game.table.friends import seats
from game.table.friends.presence import Presence
from game.table.friends.room import EventKind, Member, Room
from game.table.timestamps import TimestampMs

PEOPLE_KEPT = 20  # of those who were removed, and of those who were declined


def announce(presence: Presence, seat: Seat) -> Room:
    """Call when this seat's page asks for anything. If its owner has become host, all are told."""
    room, member = presence.room, presence.room.seated[seat]
    if seat is not presence.host or member.number == room.last_host:
        return room
    room = replace(room, last_host=member.number).without_events(EventKind.NEW_HOST)
    return room.with_event(EventKind.NEW_HOST, seat, member.label, presence.now)


def set_up(room: Room, rules: Rules, level: str, now: TimestampMs) -> Room:
    """Choose the next match's rules and level."""
    if (rules, level) == (room.rules, room.level):
        return room
    return _told(replace(room, rules=rules, level=level), EventKind.NEW_RULES, now)


def move(room: Room, number: int, to: Seat, owner: int | None, now: TimestampMs) -> Room:
    """Swap two seats for the next match. `owner` is whom the form showed there, if it says."""
    if not room.is_between_matches:
        raise RefusedError(Refusal.DEALT)
    arranged = room.in_next_order()
    origin = arranged.seat_numbered(number)
    if origin is None:
        raise RefusedError(Refusal.NO_SUCH_MEMBER)
    if origin is to:
        return room
    if owner not in (None, arranged.number_at(to)):
        raise RefusedError(Refusal.SEAT_CHANGED)
    order = list(room.next_order)
    order[origin], order[to] = order[to], order[origin]
    room = replace(room, next_order=tuple(order))
    # A finished match is shown with its own seats until the rematch is dealt.
    return _told(room, EventKind.NEW_SEATS, now) if room.game else room.in_next_order()


def remove(room: Room, number: int, now: TimestampMs) -> Room:
    seat = room.seat_numbered(number)
    if seat is None:
        return room
    removed = (*room.removed, room.seated[seat].person)[-PEOPLE_KEPT:]
    return seats.leave(replace(room, removed=removed), seat, now, EventKind.REMOVED)


def give(presence: Presence, number: int, seat: Seat, owner: int | None) -> Room:
    """Give a bot's seat, or that of someone who is away, to a person who has asked for one."""
    room, present_owner = presence.room, presence.room.number_at(seat)
    if present_owner == number:
        return room
    asker = _asker(room, number)
    if asker is None:
        raise RefusedError(Refusal.NO_SUCH_MEMBER)
    # A form that names no owner cannot have meant someone who came after the request.
    if present_owner > number if owner is None else present_owner != owner:
        raise RefusedError(Refusal.SEAT_CHANGED)
    if not present_owner:
        return seats.put_in_seat(room, asker, seat, presence.now)
    if seat not in presence.away:
        raise RefusedError(Refusal.NOT_AWAY)
    return seats.put_in_seat(room, asker, seat, presence.now, EventKind.GIVEN)


def decline(room: Room, number: int, now: TimestampMs) -> Room:
    asker = _asker(room, number)
    if asker is None:
        return room
    room = replace(
        room,
        asking=tuple(each for each in room.asking if each is not asker),
        declined=(*room.declined, asker.person)[-PEOPLE_KEPT:],
    )
    return room.with_event(EventKind.DECLINED, None, asker.label, now)


def _asker(room: Room, number: int) -> Member | None:
    return next((each for each in room.asking if each.number == number), None)


def _told(room: Room, kind: EventKind, now: TimestampMs) -> Room:
    """Only the latest change is an event, and not in the lobby, which shows the choices itself."""
    return room.without_events(kind).with_event(kind, None, "", now) if room.game else room
