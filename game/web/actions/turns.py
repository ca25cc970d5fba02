"""The moves that are the same at every table."""

from game.engine import Seat
from game.table import actions
from game.table.actions import GameUpdate
from game.table.game import Game
from game.web.moves import Action, Move, RequestError, RequestProblem


def take_turn(game: Game, seat: Seat, move: Move) -> GameUpdate:
    match move.action:
        case Action.PLAY:
            return actions.play_card(game, move.cards[0], seat)
        case Action.PASS:
            return actions.pass_cards(game, move.cards, seat)
        case Action.FINISH:
            return actions.finish_deal(game)
        case Action.CLAIM:
            return actions.claim(game, seat)
    raise RequestError(RequestProblem.JUNK)
