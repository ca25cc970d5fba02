"""Advancing a shared table's game, after a person's move or when a bot takes over a seat."""

import dataclasses

from msgspec.structs import replace

from game.engine import IllegalMoveError, Objection, Seat
from game.table import actions
from game.table.actions import Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.friends.room import Room
from game.table.game import Game
from game.table.modes import Mode
from game.table.opponents import advance_bots
from game.table.timestamps import TimestampMs


def deal_match(room: Room, now: TimestampMs) -> Room:
    if room.game and not room.game.is_over:
        raise RefusedError(Refusal.DEALT)
    room = replace(_for_a_new_deal(room.in_next_order()), matches=room.matches + 1, played={})
    dealt = actions.start_match(room.rules, room.level, random_deal, Mode.FRIENDS, room.seating)
    return _with_game(room, dealt.game, now)


def after_move(room: Room, seat: Seat, game: Game, now: TimestampMs) -> Room:
    person = room.seated[seat].person
    hands = room.played.get(person, {}) | {game.match.deal_number: seat}
    return _with_game(replace(room, played=room.played | {person: hands}), game, now)


def be_ready(room: Room, seat: Seat, now: TimestampMs) -> Room:
    """The next deal, or the rematch, comes when everyone is ready."""
    if room.game is None or not room.game.deal.is_over:
        raise IllegalMoveError(Objection.DEAL_NOT_OVER)
    since = room.since if room.is_being_waited_on else now
    return resumed(replace(room.with_member(seat, is_ready=True), since=since), now)


def resumed(room: Room, now: TimestampMs) -> Room:
    """Call after any change of seats. The bots make the moves that are now theirs."""
    if room.game is None:
        return room
    game = dataclasses.replace(room.game, seating=room.seating)
    if not game.deal.is_over:
        return _with_game(room, advance_bots(game), now)
    room = replace(room, game=game)
    if room.awaited or not room.is_being_waited_on:
        return room
    if game.is_over:
        return deal_match(room, now)
    room = _for_a_new_deal(room)
    dealt = actions.next_deal(dataclasses.replace(game, seating=room.seating), random_deal)
    return _with_game(room, dealt.game, now)


def _with_game(room: Room, game: Game, now: TimestampMs) -> Room:
    has_moved_on = room.game is None or room.game.deal != game.deal
    return replace(room, game=game, since=now if has_moved_on else room.since)


def _for_a_new_deal(room: Room) -> Room:
    """Latecomers are dealt in."""
    members = tuple(
        replace(each, is_ready=False, is_arriving=False) if each else None for each in room.members
    )
    return replace(room, members=members)
