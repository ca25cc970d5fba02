"""What a form does to a shared table, and who may send it. Each is safe to repeat."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import QueryDict
from msgspec.structs import replace

from game.engine import Seat, parse_seat
from game.table.actions import Refusal, RefusedError
from game.table.friends import playing, seats
from game.table.friends.party import Guest, Party
from game.table.friends.presence import Presence
from game.table.friends.progress import decision_of
from game.table.stats.history import Moment
from game.web.moves import Do, Move, Trouble, TroubleError
from game.web.options import PORTRAITS, Options, clean_name, shorten_name
from game.web.presenters.friends.company import present_guest_form
from game.web.presenters.friends.news import REACTIONS
from game.web.presenters.names import UNNAMED
from game.web.stores.parties import Row
from game.web.tables.table import take_turn

FOR_THE_HOST = (Do.DEAL, Do.SET_UP, Do.MOVE, Do.REMOVE, Do.GIVE, Do.DECLINE)


class Actor(NamedTuple):
    person: str
    as_described: Callable[[Party, str], Guest]
    now: Moment


def newcomer(form: QueryDict, options: Options, party: Party, person: str) -> Guest:
    """Every field is optional."""
    usual = present_guest_form(party, options, person)
    name = shorten_name(clean_name(form.get("name", usual.name)))
    portrait = form.get("portrait", "")
    # The face that the form offered may have been taken since it was drawn.
    is_chosen = portrait in PORTRAITS and portrait != form.get("offered")
    seat = party.seat_of(person)
    number = party.arrivals + 1 if seat is None else party.seated[seat].number
    return Guest(
        person,
        number=0,
        name=name or UNNAMED % number,
        portrait=portrait if is_chosen else usual.portrait,
    )


def apply_move(actor: Actor, move: Move, row: Row) -> Party:
    party, now = row.party, actor.now
    if move.do is Do.SIT:
        return seats.sit(party, actor.as_described(party, actor.person), None, now)
    if move.do is Do.ASK:
        return seats.ask(party, actor.as_described(party, actor.person), now)
    seat, presence = party.seat_of(actor.person), Presence(party, row.heard, now)
    if seat is None:
        if move.do is Do.LEAVE:
            return party
        raise RefusedError(Refusal.NOT_SEATED)
    if move.do in FOR_THE_HOST:
        if seat is not presence.host:
            raise RefusedError(Refusal.NOT_HOST)
        return _as_host(party, seat, move, now)
    match move.do, move.about:
        case Do.RENAME, ():
            return seats.rename(party, seat, actor.as_described(party, actor.person), now)
        case Do.LEAVE, ():
            return seats.leave(party, seat, now)
        case Do.RETURN, ():
            return seats.come_back(party, seat, now)
        case Do.REACT, (reaction,) if reaction in REACTIONS:
            return seats.react(party, seat, reaction, now)
        case Do.STAND_IN, (letter,):
            return _stand_in(presence, seat, _seat(letter))
        case ((Do.HINT | Do.UNDO), ()):
            raise RefusedError(Refusal.NO_HELP_AMONG_FRIENDS)
    return _decide(party, seat, move, now)


def _decide(party: Party, seat: Seat, move: Move, now: Moment) -> Party:
    guest = party.seated[seat]
    if party.game is None:
        raise RefusedError(Refusal.NO_GAME)
    if guest.has_stand_in and move.signature != guest.last_form:
        raise RefusedError(Refusal.STOOD_IN)
    if move.is_repeat(guest.last_form, decision_of(party, seat)):
        return party
    noted = party.changing(seat, last_form=move.signature)
    if move.do is Do.NEXT:
        return playing.be_ready(noted, seat, now)
    if guest.is_arriving:
        raise RefusedError(Refusal.NOT_SEATED)
    return playing.after_move(noted, seat, take_turn(party.game, seat, move).game, now)


def _as_host(party: Party, seat: Seat, move: Move, now: Moment) -> Party:
    rules, level = move.changing(party.rules, party.level)
    match move.do, move.about:
        case Do.DEAL, () if party.game is None:
            return playing.deal_match(replace(party, rules=rules, level=level), now)
        case Do.DEAL, ():
            return party  # a second tap, or a page from before the deal
        case Do.SET_UP, ():
            return replace(party, rules=rules, level=level)
        case Do.MOVE, (guest, to):
            return seats.move(party, _guest(guest), _seat(to))
        case Do.REMOVE, (guest,) if _guest(guest) != party.seated[seat].number:
            return seats.remove(party, _guest(guest), now)
        case Do.GIVE, (guest, to) if _seat(to) is not seat:
            return seats.give(party, _guest(guest), _seat(to), now)
        case Do.DECLINE, (guest,):
            return seats.decline(party, _guest(guest))
    raise TroubleError(Trouble.JUNK)


def _stand_in(presence: Presence, asker: Seat, seat: Seat) -> Party:
    party = presence.party
    if (guest := party.guests[seat]) is None or guest.has_stand_in:
        return party  # someone else has seen to it
    if seat is asker or seat not in presence.overdue or party.seated[asker].has_stand_in:
        raise RefusedError(Refusal.NOT_AWAITED)
    return seats.stand_in(party, seat, presence.now)


def _seat(letter: str) -> Seat:
    try:
        return parse_seat(letter)
    except ValueError:
        raise TroubleError(Trouble.JUNK) from None


def _guest(number: str) -> int:
    try:
        return int(number)
    except ValueError:
        raise TroubleError(Trouble.JUNK) from None
