"""The bots' turns. Each gets its own seat's view and nothing else."""

from random import Random

from game.bots import bot_for
from game.engine import Cards, Deal, Seat
from game.table.game import PLAYER, Game


def pass_for(game: Game, seat: Seat) -> Cards:
    return bot_for(game.level).choose_pass(game.deal.view(seat), _rng(game, f"pass {seat.letter}"))


def play_until_players_turn(game: Game) -> Game:
    bot = bot_for(game.level)
    deal: Deal = game.deal
    while (seat := deal.turn) is not None and seat is not PLAYER:
        deal = deal.play(seat, bot.choose_play(deal.view(seat), _rng(game, str(deal.play_count))))
    return game.with_deal(deal)


def _rng(game: Game, moment: str) -> Random:
    """Seeded by the moment, so that after an undo the same move gets the same answer."""
    return Random(f"{game.seed} {game.match.deal_number} {moment}")
