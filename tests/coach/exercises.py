"""Every way to answer an exercise."""

from itertools import combinations

from game.coach.lessons import LEARNER


def choices(exercise):
    deal = exercise.deal
    if deal.is_passing:
        return list(combinations(sorted(deal.hands[LEARNER]), 3))
    return [(each,) for each in sorted(deal.legal)]
