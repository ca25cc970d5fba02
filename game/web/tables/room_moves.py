"""What a form does to a shared table, and who may send it. Each is safe to repeat."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import QueryDict
from msgspec.structs import replace

from game.engine import Seat, parse_seat
from game.table.actions import Refusal, RefusedError
from game.table.friends import playing, seats
from game.table.friends.cursor import decision_of
from game.table.friends.presence import Presence
from game.table.friends.room import Member, Room
from game.table.timestamps import TimestampMs
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.options import PORTRAITS, Options, clean_name, shorten_name
from game.web.presenters.friends.news import REACTIONS
from game.web.presenters.friends.roster import present_member_form
from game.web.presenters.names import UNNAMED
from game.web.stores.rooms import StoredRoom
from game.web.tables.table import take_turn

FOR_THE_HOST = (Action.DEAL, Action.SET_UP, Action.MOVE, Action.REMOVE, Action.GIVE, Action.DECLINE)


class Actor(NamedTuple):
    person: str
    as_described: Callable[[Room, str], Member]
    now: TimestampMs


def newcomer(form: QueryDict, options: Options, room: Room, person: str) -> Member:
    """Every field is optional."""
    usual = present_member_form(room, options, person)
    name = shorten_name(clean_name(form.get("name", usual.name)))
    portrait = form.get("portrait", "")
    # The face that the form offered may have been taken since it was drawn.
    is_chosen = portrait in PORTRAITS and portrait != form.get("offered")
    seat = room.seat_of(person)
    number = room.arrivals + 1 if seat is None else room.seated[seat].number
    return Member(
        person,
        number=0,
        name=name or UNNAMED % number,
        portrait=portrait if is_chosen else usual.portrait,
    )


def apply_move(actor: Actor, move: Move, stored: StoredRoom) -> Room:
    room, now = stored.room, actor.now
    if move.action is Action.SIT:
        return seats.sit(room, actor.as_described(room, actor.person), None, now)
    if move.action is Action.ASK:
        return seats.ask(room, actor.as_described(room, actor.person), now)
    seat, presence = room.seat_of(actor.person), Presence(room, stored.last_seen, now)
    if seat is None:
        if move.action is Action.LEAVE:
            return room
        raise RefusedError(Refusal.NOT_SEATED)
    if move.action in FOR_THE_HOST:
        if seat is not presence.host:
            raise RefusedError(Refusal.NOT_HOST)
        return _as_host(room, seat, move, now)
    match move.action, move.about:
        case Action.RENAME, ():
            return seats.rename(room, seat, actor.as_described(room, actor.person), now)
        case Action.LEAVE, ():
            return seats.leave(room, seat, now)
        case Action.RETURN, ():
            return seats.come_back(room, seat, now)
        case Action.REACT, (reaction,) if reaction in REACTIONS:
            return seats.react(room, seat, reaction, now)
        case Action.STAND_IN, (letter,):
            return _stand_in(presence, seat, _seat(letter))
        case ((Action.HINT | Action.UNDO), ()):
            raise RefusedError(Refusal.NO_HELP_AMONG_FRIENDS)
    return _decide(room, seat, move, now)


def _decide(room: Room, seat: Seat, move: Move, now: TimestampMs) -> Room:
    member = room.seated[seat]
    if room.game is None:
        raise RefusedError(Refusal.NO_GAME)
    if member.has_stand_in and move.signature != member.last_form:
        raise RefusedError(Refusal.STOOD_IN)
    if move.is_repeat(member.last_form, decision_of(room, seat)):
        return room
    noted = room.with_member(seat, last_form=move.signature)
    if move.action is Action.NEXT:
        return playing.be_ready(noted, seat, now)
    if member.is_arriving:
        raise RefusedError(Refusal.NOT_SEATED)
    return playing.after_move(noted, seat, take_turn(room.game, seat, move).game, now)


def _as_host(room: Room, seat: Seat, move: Move, now: TimestampMs) -> Room:
    rules, level = move.changing(room.rules, room.level)
    match move.action, move.about:
        case Action.DEAL, () if room.game is None:
            return playing.deal_match(replace(room, rules=rules, level=level), now)
        case Action.DEAL, ():
            return room  # a second tap, or a page from before the deal
        case Action.SET_UP, ():
            return replace(room, rules=rules, level=level)
        case Action.MOVE, (member, to):
            return seats.move(room, _member(member), _seat(to))
        case Action.REMOVE, (member,) if _member(member) != room.seated[seat].number:
            return seats.remove(room, _member(member), now)
        case Action.GIVE, (member, to) if _seat(to) is not seat:
            return seats.give(room, _member(member), _seat(to), now)
        case Action.DECLINE, (member,):
            return seats.decline(room, _member(member))
    raise RequestError(RequestProblem.JUNK)


def _stand_in(presence: Presence, asker: Seat, seat: Seat) -> Room:
    room = presence.room
    if (member := room.members[seat]) is None or member.has_stand_in:
        return room  # someone else has seen to it
    if seat is asker or seat not in presence.overdue or room.seated[asker].has_stand_in:
        raise RefusedError(Refusal.NOT_AWAITED)
    return seats.stand_in(room, seat, presence.now)


def _seat(letter: str) -> Seat:
    try:
        return parse_seat(letter)
    except ValueError:
        raise RequestError(RequestProblem.JUNK) from None


def _member(number: str) -> int:
    try:
        return int(number)
    except ValueError:
        raise RequestError(RequestProblem.JUNK) from None
