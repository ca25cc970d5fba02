"""Computer players. Each chooses from a `SeatView` and nothing else."""

from game.bots.bot import Bot
from game.bots.levels import DEFAULT_LEVEL, LEVELS, Level, bot_for

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "Level", "bot_for"]
