"""Seeded shared tables at any point."""

from random import Random

from game.bots import bot_for
from game.engine import SEATS, Rules
from game.table import actions
from game.table.friends import playing, seats
from game.table.friends.party import Guest, Party

NAMES = ("Ann", "Bob", "Cy", "Dee")
SHORT = Rules(target=50)


def guest(name):
    return Guest(f"person-{name}", 0, name, "")


def lobby(people=3, **settings):
    party = Party(**settings)
    for name, seat in zip(NAMES[:people], SEATS, strict=False):
        party = seats.sit(party, guest(name), seat, 0)
    return party


def dealt(people=3, **settings):
    return playing.deal_match(lobby(people, **settings), 0)


def move(party, seat=None, now=0):
    """An awaited person does what the club player would."""
    seat, game, player = seat or party.awaited[0], party.game, bot_for("medium")
    view = game.deal.view(seat)
    if view.is_over:
        return playing.be_ready(party, seat, now)
    if view.is_passing:
        outcome = actions.pass_cards(game, player.choose_pass(view, Random(0)), seat)
    else:
        outcome = actions.play_card(game, player.choose_play(view, Random(0)), seat)
    return playing.after_move(party, seat, outcome.game, now)


def until(condition, party):
    while not condition(party):
        party = move(party)
    return party
