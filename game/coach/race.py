"""Find the best move, spending deals only on those still in the running, and its rival."""

from dataclasses import dataclass

from game.coach.record import Record
from game.coach.trial import Trial

# Each round tries this many of the leading moves on this many more deals.
ROUNDS = ((13, 40), (3, 88))
# Points that a move is charged for each unit by which its log-probability is below zero. The
# network has seen far more deals than a race has, so it settles what the race cannot.
TRUST = 0.15
LEAST_LOG = -5.0  # so the network never outweighs a gap as large as an inaccuracy


@dataclass(frozen=True, slots=True)
class Standings:
    records: list[Record]  # one for each candidate, the likeliest to be best first
    rival: Record

    @property
    def best(self) -> Record:
        return self.records[0]


def race(trial: Trial) -> Standings:
    """The seat must have two moves that differ."""
    logs = trial.candidates()
    records = [Record(cards) for cards in logs]

    def promise(record: Record) -> tuple[bool, float]:
        is_hopeless = trial.for_the_match and not record.chance.any()
        return is_hopeless, record.loss.mean() - TRUST * max(logs[record.cards], LEAST_LOG)

    for width, deals in ROUNDS:
        trial.run(records[:width], deals)
        records[:width] = sorted(records[:width], key=promise)
    return Standings(records, records[1])
