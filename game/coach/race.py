"""Find the best of several choices, spending deals only on those still in the running."""

from game.coach.trial import Record, Trial
from game.engine import Cards

# Each round tries this many of the leading choices on this many more deals.
ROUNDS = ((13, 40), (3, 88))
# Points that a choice is forgiven for each unit of the network's log-probability. The network has
# seen far more deals than a race has, so it settles what the race cannot.
TRUST = 0.15
LEAST_LOG = -8.0  # below this, the network's opinion of a choice says nothing more


def race(trial: Trial, candidates: dict[Cards, float]) -> list[Record]:
    """A record for each candidate, the likeliest to be best first."""
    records = [Record(cards) for cards in candidates]

    def promise(record: Record) -> float:
        return record.outlook.points - TRUST * max(candidates[record.cards], LEAST_LOG)

    for width, deals in ROUNDS:
        trial.run(records[:width], deals)
        records[:width] = sorted(records[:width], key=promise)
    return records
