"""Seeded shared tables at any point."""

from random import Random

from game.bots import bot_for
from game.engine import SEATS, Rules
from game.table import actions
from game.table.friends import playing, seats
from game.table.friends.room import Member, Room

NAMES = ("Ann", "Bob", "Cy", "Dee")
SHORT = Rules(target=50)


def member(name):
    return Member(f"person-{name}", 0, name, "")


def lobby(people=3, **settings):
    room = Room(**settings)
    for name, seat in zip(NAMES[:people], SEATS, strict=False):
        room = seats.sit(room, member(name), seat, 0)
    return room


def dealt(people=3, **settings):
    return playing.deal_match(lobby(people, **settings), 0)


def move(room, seat=None, now=0):
    """An awaited person does what the club player would."""
    seat, game, player = seat or room.awaited[0], room.game, bot_for("medium")
    view = game.deal.view(seat)
    if view.is_over:
        return playing.be_ready(room, seat, now)
    if view.is_passing:
        outcome = actions.pass_cards(game, player.choose_pass(view, Random(0)), seat)
    else:
        outcome = actions.play_card(game, player.choose_play(view, Random(0)), seat)
    return playing.after_move(room, seat, outcome.game, now)


def until(condition, room):
    while not condition(room):
        room = move(room)
    return room
