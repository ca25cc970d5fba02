"""Find the best of several choices, spending deals only on those still in the running."""

from game.coach.trial import Record, Trial
from game.engine import Cards

# Each round tries this many of the leading choices on this many more deals.
ROUNDS = ((13, 40), (3, 88))
# Points that a choice is charged for each unit by which its log-probability is below zero. The
# network has seen far more deals than a race has, so it settles what the race cannot.
TRUST = 0.15
LEAST_LOG = -5.0  # so the network never outweighs a gap as large as an inaccuracy


def race(trial: Trial, candidates: dict[Cards, float]) -> list[Record]:
    """A record for each candidate, the likeliest to be best first."""
    records = [Record(cards) for cards in candidates]

    def promise(record: Record) -> float:
        return record.outlook.points - TRUST * max(candidates[record.cards], LEAST_LOG)

    for width, deals in ROUNDS:
        trial.run(records[:width], deals)
        records[:width] = sorted(records[:width], key=promise)
    return records
