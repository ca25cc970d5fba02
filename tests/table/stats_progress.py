"""A keen player's progress, at its fullest."""

from base64 import urlsafe_b64encode
from dataclasses import replace
from functools import cache
from random import Random

from game.table.stats.history import Stats
from game.table.stats.mistakes import MISTAKES_KEPT
from game.table.stats.moments import key_of
from game.table.stats.played import PLAYED_KEPT, Findings, PlayedHand, joined_hands
from game.table.stats.progress import with_findings, with_learned
from game.table.stats.puzzling import Puzzling
from tests.table.stats_games import NEW_YEAR


def some_link(number):
    """Of a link's shape and weight, but it holds no hand."""
    return "1" + urlsafe_b64encode(Random(number).randbytes(57)).decode()


def with_hands(stats, numbers, since=NEW_YEAR):
    hands = [
        PlayedHand(some_link(n), since + n, key_of(str(n // 10)), "match", "hard", n % 10 + 1, 5, 9)
        for n in numbers
    ]
    return replace(stats, played=joined_hands([*stats.played, *hands]))


def with_puzzles(stats, numbers, since=NEW_YEAR):
    puzzling = stats.puzzling or Puzzling()
    for number in numbers:
        puzzling = puzzling.after(key_of(str(number)), 1100, number % 3 > 0, since + number)
    return replace(stats, puzzling=puzzling)


@cache
def keen(hands=PLAYED_KEPT, puzzles=1500):
    stats = with_puzzles(with_hands(Stats(), range(hands)), range(puzzles))
    findings = Findings(71, (("lead", 34), ("pass", 12)))
    for number in range(hands):
        mistakes = [(8, "lead")] * (number < MISTAKES_KEPT)
        stats = with_findings(stats, some_link(number), findings, mistakes, NEW_YEAR)
    return with_learned(stats, ["lesson:queen", "caption:moon"], NEW_YEAR)
