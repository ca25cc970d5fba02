from game.coach import word_reason
from game.lab.reasons.sheet import COMPASS_NAMES


def english(reason):
    return word_reason(reason, COMPASS_NAMES)
