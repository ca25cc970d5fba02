"""Check that the statistics name the right level, on hands that levels have played."""

from random import Random

from game import coach
from game.bots import DEFAULT_LEVEL, bot_for
from game.coach import Judgement
from game.engine import STANDARD_RULES, Deal, Seat, Setup, shuffled_hands
from game.lab.arena import play_deal

SEAT = Seat.SOUTH


def judged_hand(seed: int | str, level: str, number: int) -> list[Judgement]:
    label = f"likeness/{seed}/{level}/{number}"
    setup = Setup(shuffled_hands(Random(label)), STANDARD_RULES.passing_for(number + 1))
    deal = play_deal(Deal.from_setup(setup), [bot_for(level), *[bot_for(DEFAULT_LEVEL)] * 3], label)
    return [coach.judge(deal, SEAT, each) for each in coach.decisions(deal, SEAT)]
