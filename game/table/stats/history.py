"""The records of one match, gathered: its result, and those of its hands that are still kept."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.table.stats.figures import distinct_results
from game.table.stats.records import MatchResult, PlayedHand, Record, short


class RecordedMatch(NamedTuple):
    """It has a result, or hands, or both."""

    result: MatchResult | None
    hands: list[PlayedHand]  # by number

    @property
    def fullest(self) -> MatchResult | PlayedHand:
        """The record that says most about who played and what they scored."""
        if self.result and not (self.result.is_upgraded and self.hands):
            return self.result
        return self.hands[-1]


def recorded_matches(records: Iterable[Record]) -> list[RecordedMatch]:
    """From records in the order of play. The match that was played last comes first."""
    by_short_key: dict[str, list[MatchResult | PlayedHand]] = {}
    for record in reversed(list(records)):
        if isinstance(record, MatchResult | PlayedHand):
            by_short_key.setdefault(short(record.match), []).append(record)
    return [match for group in by_short_key.values() for match in _told_apart(group)]


def _told_apart(records: list[MatchResult | PlayedHand]) -> Iterator[RecordedMatch]:
    """Two long keys can begin alike. A short key stands for any that begins with it."""
    has_short_key = any(record.is_upgraded for record in records)
    for key in dict.fromkeys("" if has_short_key else record.match for record in records):
        own = [each for each in records if each.match.startswith(key)]
        results = distinct_results(each for each in own if isinstance(each, MatchResult))
        hands = [each for each in own if isinstance(each, PlayedHand)]
        yield RecordedMatch(next(iter(results), None), sorted(hands, key=lambda hand: hand.number))
