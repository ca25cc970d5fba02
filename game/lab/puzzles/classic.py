"""The classic game's points on boards. Every puzzle is of that game."""

import numpy as np

from game.bots.learned import games
from game.bots.learned.boards import Boards, Ints

PENALTIES = int(games.PENALTIES[games.CLASSIC])


def penalty_points(boards: Boards) -> Ints:
    return games.worth(boards, np.array(games.CLASSIC))
