"""Who is away, and who is host. Nothing runs on a timer: it all follows from stored times.

A time in the future was stored by a wrong clock, and counts as long ago.
"""

from dataclasses import dataclass

from game.engine import Seat
from game.table.friends.room import Room
from game.table.timestamps import TimestampMs

SECOND = 1000
# An open page is heard from at least every 35 s: it holds a request for 25, and is noted every 10.
NOTED_EVERY = 10 * SECOND
AWAY_AFTER = 40 * SECOND
PATIENCE = 45 * SECOND
# Long enough to go and send the invitation from another app.
HOST_AWAY_AFTER = 180 * SECOND


@dataclass(frozen=True, slots=True)
class Presence:
    room: Room
    last_seen: tuple[TimestampMs, ...]  # when each seat's page last asked for anything
    now: TimestampMs

    @property
    def away(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.room.seated if self._silence(seat) >= AWAY_AFTER)

    @property
    def overdue(self) -> tuple[Seat, ...]:
        """The seats for which another player may now let a bot stand in."""
        is_late = abs(self.now - self.room.since) >= PATIENCE and self.room.is_being_waited_on
        return self.room.awaited if is_late else ()

    @property
    def host(self) -> Seat | None:
        """Whoever has sat here longest, of those who are still about."""
        seated = self.room.seated
        return min(
            seated,
            key=lambda seat: (self._silence(seat) >= HOST_AWAY_AFTER, seated[seat].number),
            default=None,
        )

    @property
    def next_change(self) -> TimestampMs | None:
        """When one of those will change of itself, if nobody is heard from."""
        moments = [self.room.since + PATIENCE] + [
            self.last_seen[seat] + wait
            for seat in self.room.seated
            for wait in (AWAY_AFTER, HOST_AWAY_AFTER)
        ]
        return min((moment for moment in moments if moment > self.now), default=None)

    def _silence(self, seat: Seat) -> int:
        return abs(self.now - self.last_seen[seat])
