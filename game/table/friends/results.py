"""The records that a shared table's hands and matches leave, and the wins that they add up to."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine import SEATS, Seat
from game.table.friends.room import Room
from game.table.game import Game
from game.table.seating import BOT, Occupant
from game.table.stats.recording import match_result, played_hand
from game.table.stats.records import MatchResult, OccupantKind, PlayedHand

AnyRecord = TypeVar("AnyRecord", PlayedHand, MatchResult)


class Credit(NamedTuple):
    """A record, and the people for whom it counts."""

    record: PlayedHand | MatchResult
    players: dict[Seat, str]


class Wins(NamedTuple):
    people: Counter[str]
    bots: Counter[Seat]


def ends_hand(before: Room, after: Room) -> bool:
    """No change ends more than one, because a deal waits for someone who will play it."""
    if after.game is None or not after.game.deal.is_over:
        return False
    return before.game is None or before.game.deal != after.game.deal


def credits_of(room: Room) -> list[Credit]:
    """For the hand whose result the table shows, if any, and for the match if that is over."""
    game = room.game
    if game is None or not game.deal.is_over:
        return []
    players = room.players_of(game.match.deal_number)
    hand = played_hand(_as_played(room, game, players), players, room.since)
    found = [Credit(_with_former_players(hand, room, players), players)]
    if game.is_over:
        players = _players_of_match(room, players)
        result = match_result(_as_played(room, game, players), room.since)
        result = _with_missed_hands(result, room, players)
        found.append(Credit(_with_former_players(result, room, players), players))
    return found


def count_wins(room: Room, results: Iterable[Credit]) -> Wins:
    """A win is the person's, wherever they sit later. A bot's belongs to its seat."""
    wins = Wins(
        Counter(room.opening_wins), Counter(dict(zip(SEATS, room.opening_bot_wins, strict=True)))
    )
    for result, players in results:
        winners = [seat for seat in SEATS if result.seats[seat].place == 1]
        wins.people.update({players[seat] for seat in winners if seat in players})
        wins.bots.update(seat for seat in winners if result.seats[seat].role is OccupantKind.BOT)
    return wins


def _players_of_match(room: Room, finishers: dict[Seat, str]) -> dict[Seat, str]:
    """Who played its last hand. Any other seat is its owner's, if they played there earlier."""
    owners = {
        seat: member.person
        for seat, member in room.seated.items()
        if seat in room.played.get(member.person, {}).values()
        and member.person not in finishers.values()
    }
    return owners | finishers


def _as_played(room: Room, game: Game, players: dict[Seat, str]) -> Game:
    members = {seat: room.known_as(person) for seat, person in players.items()}
    seating = tuple(
        Occupant(True, member.label, member.portrait) if (member := members.get(seat)) else BOT
        for seat in SEATS
    )
    return dataclasses.replace(game, seating=seating)


def _with_missed_hands(result: MatchResult, room: Room, players: dict[Seat, str]) -> MatchResult:
    hands = {number: room.players_of(number) for number in range(1, len(result.own.scores) + 1)}
    rows = [
        replace(row, missed=tuple(n for n in hands if hands[n].get(seat) != players.get(seat)))
        for seat, row in zip(SEATS, result.seats, strict=True)
    ]
    return replace(result, seats=tuple(rows))


def _with_former_players(record: AnyRecord, room: Room, players: dict[Seat, str]) -> AnyRecord:
    """A player whom the table no longer knows has asked to be forgotten."""
    former = {seat for seat, person in players.items() if room.known_as(person) is None}
    rows = [
        replace(row, role=OccupantKind.FORMER) if seat in former else row
        for seat, row in enumerate(record.seats)
    ]
    return replace(record, seats=tuple(rows))
