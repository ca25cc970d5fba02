"""Bots that are not offered at the table. The levels are measured and tested against them."""

from random import Random

from game.bots.heuristic import HeuristicPlayer
from game.bots.heuristic.shooting import moon_pass, moon_play
from game.bots.situation import Situation
from game.engine import PASS_SIZE, Card, Cards, SeatView, legal_plays


class RandomPlayer:
    """Any legal move, each as likely as the next."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return frozenset(rng.sample(sorted(view.dealt), PASS_SIZE))

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        return rng.choice(sorted(legal_plays(view)))


class MoonShooter(HeuristicPlayer):
    """Goes for the moon with any cards, until another seat takes a point."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return moon_pass(view)

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        situation = Situation(view)
        if situation.point_takers() in ([], [view.seat]):
            return moon_play(situation)
        return super().choose_play(view, rng)
