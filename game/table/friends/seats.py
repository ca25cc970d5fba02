"""People come, go and change places. Doing any of these twice is the same as doing it once."""

from msgspec.structs import replace

from game.engine import Seat
from game.table.actions import Refusal, RefusedError
from game.table.friends.playing import resumed
from game.table.friends.room import EventKind, Member, Room
from game.table.timestamps import TimestampMs

MOST_ASKING = 6
REMOVED_KEPT = 20
REACTION_PAUSE = 1500  # ms between one person's reactions


def sit(room: Room, newcomer: Member, wanted: Seat | None, now: TimestampMs) -> Room:
    """In the seat wanted, or in another if someone got there first."""
    if room.seat_of(newcomer.person) is not None:
        return room
    free = room.free_seats
    if not free or newcomer.person in room.removed:
        raise RefusedError(Refusal.NO_SEAT)
    seat = wanted if wanted in free and wanted is not None else free[0]
    room, member = _admitted(room, newcomer)
    room = room.with_seat(seat, replace(member, is_arriving=room.game is not None))
    return resumed(room.with_event(EventKind.SAT, seat, member.name, now), now)


def ask(room: Room, newcomer: Member, now: TimestampMs) -> Room:
    """For a seat that only the host can give, such as one's own after losing the cookie."""
    known = (*room.seated.values(), *room.asking)
    if any(member.person == newcomer.person for member in known):
        return room
    room, member = _admitted(room, newcomer)
    room = replace(room, asking=(*room.asking, member)[-MOST_ASKING:])
    return room.with_event(EventKind.ASKED, None, member.name, now)


def give(room: Room, number: int, seat: Seat, now: TimestampMs) -> Room:
    """The cards and the wins stay with the seat."""
    owner = room.members[seat]
    if owner and owner.number == number:
        return room
    member = next((each for each in room.asking if each.number == number), None)
    if member is None:
        raise RefusedError(Refusal.NO_SUCH_MEMBER)
    room = decline(room, number)
    room = replace(room, removed=tuple(each for each in room.removed if each != member.person))
    if owner is None:
        return sit(room, member, seat, now)
    heir = replace(member, wins=owner.wins, is_arriving=owner.is_arriving)
    room = replace(room.with_seat(seat, heir), since=now)
    return resumed(room.with_event(EventKind.GIVEN, seat, member.name, now, owner.name), now)


def rename(room: Room, seat: Seat, wanted: Member, now: TimestampMs) -> Room:
    return resumed(room.with_member(seat, name=wanted.name, portrait=wanted.portrait), now)


def decline(room: Room, number: int) -> Room:
    return replace(room, asking=tuple(each for each in room.asking if each.number != number))


def leave(room: Room, seat: Seat, now: TimestampMs, how: EventKind = EventKind.LEFT) -> Room:
    name = room.seated[seat].name
    return resumed(room.with_seat(seat, None).with_event(how, seat, name, now), now)


def remove(room: Room, number: int, now: TimestampMs) -> Room:
    seat = seat_numbered(room, number)
    if seat is None:
        return room
    removed = (*room.removed, room.seated[seat].person)[-REMOVED_KEPT:]
    return leave(replace(room, removed=removed), seat, now, EventKind.REMOVED)


def move(room: Room, number: int, to: Seat) -> Room:
    """Whoever sat there takes the seat that is left."""
    if room.game is not None:
        raise RefusedError(Refusal.DEALT)
    seat = seat_numbered(room, number)
    if seat is None:
        raise RefusedError(Refusal.NO_SUCH_MEMBER)
    return room.with_seat(seat, room.members[to]).with_seat(to, room.members[seat])


def stand_in(room: Room, seat: Seat, now: TimestampMs) -> Room:
    room = room.with_member(seat, has_stand_in=True)
    return resumed(room.with_event(EventKind.STOOD_IN, seat, room.seated[seat].name, now), now)


def come_back(room: Room, seat: Seat, now: TimestampMs) -> Room:
    if not room.seated[seat].has_stand_in:
        return room
    room = room.with_member(seat, has_stand_in=False)
    if room.game and (room.game.deal.is_over or room.game.deal.is_passing):
        room = replace(room, since=now)  # or they could be sent away again at once
    return resumed(room.with_event(EventKind.RETURNED, seat, room.seated[seat].name, now), now)


def react(room: Room, seat: Seat, reaction: str, now: TimestampMs) -> Room:
    for news in room.events:
        if (news.what, news.seat) == (
            EventKind.REACTED,
            seat,
        ) and 0 <= now - news.at < REACTION_PAUSE:
            return room
    return room.with_event(EventKind.REACTED, seat, room.seated[seat].name, now, reaction)


def seat_numbered(room: Room, number: int) -> Seat | None:
    return next((seat for seat, member in room.seated.items() if member.number == number), None)


def _admitted(room: Room, newcomer: Member) -> tuple[Room, Member]:
    others = tuple(each for each in room.asking if each.person != newcomer.person)
    number = newcomer.number or room.arrivals + 1
    room = replace(room, asking=others, arrivals=max(number, room.arrivals))
    return room, replace(newcomer, number=number)
