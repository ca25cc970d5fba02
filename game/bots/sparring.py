"""Styles that are no level, for measuring and testing the levels against."""

from random import Random

from game.bots.club import ClubPlayer
from game.bots.club.shooting import moon_pass, moon_play
from game.bots.reading import Reading
from game.engine import PASS_SIZE, Card, Cards, SeatView, legal_plays


class RandomPlayer:
    """Any legal move, each as likely as the next."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return frozenset(rng.sample(sorted(view.dealt), PASS_SIZE))

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        return rng.choice(sorted(legal_plays(view)))


class MoonShooter(ClubPlayer):
    """Goes for the moon with any cards, until another seat takes a point."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return moon_pass(view)

    def choose_play(self, view: SeatView, rng: Random) -> Card:
        reading = Reading(view)
        if reading.point_takers() in ([], [view.seat]):
            return moon_play(reading)
        return super().choose_play(view, rng)
