"""Matches with friends: the latest one by one, and the older ones added up."""

from typing import NamedTuple

from game.table.timestamps import TimestampMs

MEETINGS_KEPT = 20


class Meeting(NamedTuple):
    """One finished match at a shared table."""

    key: str
    ended: TimestampMs
    place: int


class OlderMeetings(NamedTuple):
    """The sum of the matches that ended from one moment to another."""

    first: TimestampMs
    last: TimestampMs
    places: tuple[int, ...]

    @classmethod
    def from_meeting(cls, meeting: Meeting) -> "OlderMeetings":
        places = tuple(int(meeting.place == place) for place in (1, 2, 3, 4))
        return cls(meeting.ended, meeting.ended, places)

    def covers(self, moment: TimestampMs) -> bool:
        return self.first <= moment <= self.last


class Friends(NamedTuple):
    older: OlderMeetings | None = None
    latest: tuple[Meeting, ...] = ()  # oldest first

    @property
    def places(self) -> tuple[int, ...]:
        """Matches finished first, second, third and last."""
        total = _added_up([self.older, *map(OlderMeetings.from_meeting, self.latest)])
        return total.places if total else (0, 0, 0, 0)

    @property
    def played(self) -> int:
        return sum(self.places)

    @property
    def won(self) -> int:
        return self.places[0]

    def joined(self, other: "Friends") -> "Friends":
        """Each match once. One that ended within a sum's span is taken to be in that sum."""
        sums = [each for each in (self.older, other.older) if each]
        if len(sums) == 2 and (sums[0].covers(sums[1].first) or sums[1].covers(sums[0].first)):
            sums = [max(sums, key=lambda each: (sum(each.places), each))]
        earliest = {each.key: each for each in sorted(self.latest + other.latest, reverse=True)}
        latest = sorted(
            (each for each in earliest.values() if not any(s.covers(each.ended) for s in sums)),
            key=lambda each: (each.ended, each.key),
        )
        # Adding up widens the span, so whatever it will then cover must go in too.
        ends = [each.last for each in sums] + [each.ended for each in latest[:-MEETINGS_KEPT]]
        until = max(ends, default=-1)
        sums += [OlderMeetings.from_meeting(each) for each in latest if each.ended <= until]
        return Friends(_added_up([*sums]), tuple(each for each in latest if each.ended > until))

    def between(self, epoch: TimestampMs, horizon: TimestampMs) -> "Friends":
        older = self.older
        return Friends(
            older if older and epoch < older.first <= older.last <= horizon else None,
            tuple(each for each in self.latest if epoch < each.ended <= horizon),
        )


def _added_up(sums: list[OlderMeetings | None]) -> OlderMeetings | None:
    if not (parts := [each for each in sums if each]):
        return None
    firsts, lasts, places = zip(*parts, strict=True)
    return OlderMeetings(min(firsts), max(lasts), tuple(map(sum, zip(*places, strict=True))))
