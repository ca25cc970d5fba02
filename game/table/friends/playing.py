"""Advancing a shared table's game, after a person's move or when a bot takes over a seat."""

import dataclasses

from msgspec.structs import replace

from game.engine import SEATS, IllegalMoveError, Objection, Seat
from game.table import actions
from game.table.actions import Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.friends.room import Finish, Room
from game.table.game import Game
from game.table.modes import Mode
from game.table.opponents import advance_bots
from game.table.timestamps import TimestampMs

FINISHES_KEPT = 5


def deal_match(room: Room, now: TimestampMs) -> Room:
    if room.game and not room.game.is_over:
        raise RefusedError(Refusal.DEALT)
    departures = tuple(
        replace(each, member=replace(each.member, has_moved=False)) for each in room.departures
    )
    room = _everyone(_for_a_new_deal(room.in_next_order()), has_moved=False)
    room = replace(room, matches=room.matches + 1, departures=departures)
    dealt = actions.start_match(room.rules, room.level, random_deal, Mode.FRIENDS, room.seating)
    return _with_game(room, dealt.game, now)


def after_move(room: Room, seat: Seat, game: Game, now: TimestampMs) -> Room:
    return _with_game(room.with_member(seat, has_moved=True), game, now)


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
    room = replace(room, game=game, since=now if has_moved_on else room.since)
    return _with_match_counted(room, game, now) if has_moved_on and game.is_over else room


def _with_match_counted(room: Room, game: Game, now: TimestampMs) -> Room:
    """A match counts for those who made a move in it. Any other seat's win is a bot's."""
    winners = game.winners
    players = {seat: member for seat, member in room.seated.items() if member.has_moved}
    for seat, member in players.items():
        finish = Finish(game.id, game.match.place_of(seat), now, game.match.rules.variant)
        finishes = (*member.finishes, finish)[-FINISHES_KEPT:]
        room = room.with_member(seat, finishes=finishes, wins=member.wins + (seat in winners))
    wins = [room.bot_wins[seat] + (seat in winners and seat not in players) for seat in SEATS]
    return replace(room, bot_wins=tuple(wins))


def _for_a_new_deal(room: Room) -> Room:
    """Latecomers are dealt in."""
    return _everyone(room, is_ready=False, is_arriving=False)


def _everyone(room: Room, **changes: object) -> Room:
    members = tuple(replace(each, **changes) if each else None for each in room.members)
    return replace(room, members=members)
