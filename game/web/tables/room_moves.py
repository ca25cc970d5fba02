"""What a form does to a shared table, and who may send it. Each is safe to repeat."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import QueryDict
from msgspec.structs import replace

from game.engine import Seat, parse_seat
from game.table.actions import Refusal, RefusedError
from game.table.friends import host, playing, seats
from game.table.friends.cursor import decision_of
from game.table.friends.presence import Presence
from game.table.friends.room import Member, Room
from game.table.timestamps import TimestampMs
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.options import PORTRAITS, Options, clean_name, shorten_name
from game.web.presenters.friends.member_form import present_member_form
from game.web.presenters.friends.news import REACTIONS
from game.web.presenters.names import UNNAMED, is_unnamed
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
    known = room.known_as(person)
    unnamed = UNNAMED % (known.number if known else room.arrivals + 1)
    if known and is_unnamed(known.name):
        unnamed = known.name
    return Member(
        person,
        number=0,
        name=name or unnamed,
        portrait=portrait if is_chosen else usual.portrait,
    )


def apply_move(actor: Actor, move: Move, stored: StoredRoom) -> Room:
    room, now = stored.room, actor.now
    presence = Presence(room, stored.last_seen, now)
    if move.action is Action.SIT:
        return seats.sit(presence, actor.as_described(room, actor.person))
    if move.action is Action.TAKE and len(move.about) == 1:
        return seats.take(presence, actor.as_described(room, actor.person), _member(move.about[0]))
    if move.action is Action.ASK:
        return seats.ask(room, actor.as_described(room, actor.person), now)
    seat = room.seat_of(actor.person)
    if seat is None:
        if move.action is Action.LEAVE:
            return room
        raise RefusedError(Refusal.NOT_SEATED)
    if move.action in FOR_THE_HOST:
        if seat is not presence.host:
            raise RefusedError(Refusal.NOT_HOST)
        return _as_host(presence, seat, move)
    match move.action, move.about:
        case Action.RENAME, ():
            return seats.rename(room, seat, actor.as_described(room, actor.person), now)
        case Action.LEAVE, ():
            return seats.leave(room, seat, now)
        case Action.RETURN, ():
            return seats.come_back(room, seat, now)
        case Action.REACT, (reaction,) if reaction in REACTIONS:
            return seats.react(room, seat, reaction, now)
        case Action.STAND_IN, (letter, *owner):
            return seats.stand_in(presence, seat, _seat(letter), _owner(owner))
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


def _as_host(presence: Presence, seat: Seat, move: Move) -> Room:
    room, now = presence.room, presence.now
    rules, level = move.changing(room.rules, room.level)
    match move.action, move.about:
        case Action.DEAL, () if room.game is None:
            return playing.deal_match(replace(room, rules=rules, level=level), now)
        case Action.DEAL, ():
            return room  # a second tap, or a page from before the deal
        case Action.SET_UP, ():
            return host.set_up(room, rules, level, now)
        case Action.MOVE, (member, to, *owner):
            return host.move(room, _member(member), _seat(to), _owner(owner), now)
        case Action.REMOVE, (member,) if _member(member) != room.seated[seat].number:
            return host.remove(room, _member(member), now)
        case Action.GIVE, (member, to, *owner):
            return host.give(presence, _member(member), _seat(to), _owner(owner))
        case Action.DECLINE, (member,):
            return host.decline(room, _member(member), now)
    raise RequestError(RequestProblem.JUNK)


def _owner(parts: list[str]) -> int | None:
    return _member(":".join(parts)) if parts else None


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
