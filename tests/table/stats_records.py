"""Records made up for tests: a keen player's, and those of shared tables."""

from base64 import urlsafe_b64encode
from functools import cache
from random import Random

from msgspec.structs import replace

from game.engine import Variant
from game.table.modes import Mode
from game.table.stats import recording
from game.table.stats.figures import HANDS_KEPT, MISTAKES_KEPT
from game.table.stats.records import HandSeat, PlayedHand, Review, key_of, short
from tests.table.stats_games import NEW_YEAR, WINNING, scoring


def some_link(number):
    """Of a link's shape and weight, but it holds no hand."""
    return "1" + urlsafe_b64encode(Random(number).randbytes(57)).decode()


def hands(numbers, mode=Mode.MATCH):
    """Ten to a match."""
    return [
        PlayedHand(
            id=key_of("hand", n),
            at=NEW_YEAR + n,
            seat=0,
            match=short(key_of(n // 10)),
            mode=mode,
            level="hard",
            variant=Variant.CLASSIC,
            seats=(HandSeat(score=5, total=9, link=some_link(n)),),
            number=n % 10 + 1,
        )
        for n in numbers
    ]


def puzzles(numbers):
    return [
        recording.puzzle_tried(short(key_of(n)), 1100, n % 3 > 0, NEW_YEAR + n) for n in numbers
    ]


def review(number, accuracy=71, losses=(("lead", 34), ("pass", 12)), **more):
    key, link = key_of("review", number), some_link(number)
    return Review(key, NEW_YEAR + number, Variant.CLASSIC, accuracy, link, losses, **more)


def wins(numbers):
    won = recording.match_result(scoring(WINNING)[1], NEW_YEAR)
    return [replace(won, id=key_of(n), match=key_of(n), at=NEW_YEAR + n) for n in numbers]


@cache
def keen(played=HANDS_KEPT, tried=1500):
    mistakes = [
        recording.mistake(some_link(n), 8, "lead", NEW_YEAR)
        for n in range(min(played, MISTAKES_KEPT))
    ]
    learned = [recording.learned(name, NEW_YEAR) for name in ("lesson:queen", "tip:moon")]
    numbers = range(played)
    return (*hands(numbers), *map(review, numbers), *mistakes, *puzzles(range(tried)), *learned)
