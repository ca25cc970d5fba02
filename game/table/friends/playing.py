"""A shared table's game goes on: by a person's move, or because a bot has taken over a seat."""

import dataclasses

from msgspec.structs import replace

from game.engine import SEATS, IllegalMoveError, Objection, Seat
from game.table import actions
from game.table.actions import Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.friends.party import Finish, Guest, Party
from game.table.game import Game, Kind
from game.table.opponents import play_until_players_turn
from game.table.stats.history import Moment

FINISHES_KEPT = 5


def deal_match(party: Party, now: Moment) -> Party:
    if party.game and not party.game.is_over:
        raise RefusedError(Refusal.DEALT)
    party = replace(_everyone(_at_their_seats(party), has_moved=False), matches=party.matches + 1)
    dealt = actions.start_match(party.rules, party.level, random_deal, Kind.FRIENDS, party.seating)
    return _with_game(party, dealt.game, now)


def after_move(party: Party, seat: Seat, game: Game, now: Moment) -> Party:
    return _with_game(party.changing(seat, has_moved=True), game, now)


def be_ready(party: Party, seat: Seat, now: Moment) -> Party:
    """For the next deal or a rematch, which comes when everyone is."""
    if party.game is None or not party.game.deal.is_over:
        raise IllegalMoveError(Objection.DEAL_NOT_OVER)
    since = party.since if party.is_being_waited_on else now
    return resumed(replace(party.changing(seat, is_ready=True), since=since), now)


def resumed(party: Party, now: Moment) -> Party:
    """After any change of seats: the bots make the moves that are now theirs."""
    if party.game is None:
        return party
    game = dataclasses.replace(party.game, seating=party.seating)
    if not game.deal.is_over:
        return _with_game(party, play_until_players_turn(game), now)
    party = replace(party, game=game)
    if party.awaited or not party.is_being_waited_on:
        return party
    if game.is_over:
        return deal_match(party, now)
    party = _at_their_seats(party)
    dealt = actions.next_deal(dataclasses.replace(game, seating=party.seating), random_deal)
    return _with_game(party, dealt.game, now)


def _with_game(party: Party, game: Game, now: Moment) -> Party:
    has_moved_on = party.game is None or party.game.deal != game.deal
    party = replace(party, game=game, since=now if has_moved_on else party.since)
    return _with_match_counted(party, game, now) if has_moved_on and game.is_over else party


def _with_match_counted(party: Party, game: Game, now: Moment) -> Party:
    """A match counts for those who made a move in it. Any other seat's win is a bot's."""
    winners = game.winners
    players = {seat: guest for seat, guest in party.seated.items() if guest.has_moved}
    for seat, guest in players.items():
        finish = Finish(game.id, game.match.place_of(seat), now, game.match.rules.game)
        finishes = (*guest.finishes, finish)[-FINISHES_KEPT:]
        party = party.changing(seat, finishes=finishes, wins=guest.wins + (seat in winners))
    wins = [party.bot_wins[seat] + (seat in winners and seat not in players) for seat in SEATS]
    return replace(party, bot_wins=tuple(wins))


def _at_their_seats(party: Party) -> Party:
    """For a new deal, which latecomers play too."""
    return _everyone(party, is_ready=False, is_arriving=False)


def _everyone(party: Party, **changes: object) -> Party:
    guests: list[Guest | None] = [guest and replace(guest, **changes) for guest in party.guests]
    return replace(party, guests=tuple(guests))
