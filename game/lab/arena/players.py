"""From a name on the command line to a bot in a seat."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from game.bots import LEVELS, Bot, bot_for
from game.bots.sparring import MoonShooter, RandomPlayer
from game.engine import NO_SCORES, Card, Cards, SeatView
from game.lab.arena.errors import ArenaError
from game.lab.arena.outside import OutsideProgram

BLIND, RUN = "blind:", "run:"
_STYLES: dict[str, Callable[[], Bot]] = {"random": RandomPlayer, "shooter": MoonShooter}
PLAYER_NAMES = (*LEVELS, *_STYLES)

T = TypeVar("T")


@dataclass
class Contestant:
    """One side of a duel: a bot, with a count of its decisions and their time."""

    bot: Bot
    is_blind: bool
    clock: Callable[[], float]
    decisions: int = 0
    seconds: float = 0.0

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return self._decide(self.bot.choose_pass, view, rng)

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        return self._decide(self.bot.choose_play, view, rng)

    def _decide(self, choose: Callable[[SeatView, Random], T], view: SeatView, rng: Random) -> T:
        if self.is_blind:
            view = replace(view, totals=NO_SCORES)
        start = self.clock()
        choice = choose(view, rng)
        self.seconds += self.clock() - start
        self.decisions += 1
        return choice


def is_outside(name: str) -> bool:
    return name.removeprefix(BLIND).startswith(RUN)


def open_player(name: str, timeout: float, cleanup: ExitStack) -> Contestant:
    """An outside program runs until `cleanup` closes."""
    is_blind, plain = name.startswith(BLIND), name.removeprefix(BLIND)
    if is_outside(name):
        program = cleanup.enter_context(OutsideProgram(plain.removeprefix(RUN), timeout))
        # Another process's CPU time cannot be read portably while it runs.
        return Contestant(program, is_blind, time.perf_counter)
    if plain not in PLAYER_NAMES:
        raise ArenaError(
            f"{name!r} is not a player. Choose from {', '.join(PLAYER_NAMES)} or {RUN}COMMAND."
        )
    bot = bot_for(plain) if plain in LEVELS else _STYLES[plain]()
    return Contestant(bot, is_blind, time.process_time)
