"""Figures for a run of matches. Adding the next run's gives the figures for both."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Streak:
    opening: int = 0  # the wins before the first defeat, which extend an earlier streak
    current: int = 0
    best: int = 0
    broken: bool = False

    def __add__(self, later: "Streak") -> "Streak":
        bridge = self.current + later.opening
        return Streak(
            opening=self.opening if self.broken else bridge,
            current=later.current if later.broken else bridge,
            best=max(self.best, bridge, later.best),
            broken=self.broken or later.broken,
        )


NO_STREAK = Streak()
WIN = Streak(1, 1, 1)
DEFEAT = Streak(broken=True)


@dataclass(frozen=True, slots=True)
class Totals:
    places: tuple[int, ...] = (0, 0, 0, 0)  # matches finished first, second, third and last
    assisted: int = 0  # finished matches with a hint or an undo
    deals: int = 0
    moons: int = 0
    queens: int = 0  # deals that began with the queen of spades in the player's hand
    points: int = 0
    best_score: int | None = None
    streak: Streak = NO_STREAK

    @property
    def played(self) -> int:
        return sum(self.places)

    @property
    def won(self) -> int:
        return self.places[0]

    def __add__(self, later: "Totals") -> "Totals":
        scores = [score for score in (self.best_score, later.best_score) if score is not None]
        return Totals(
            places=tuple(map(sum, zip(self.places, later.places, strict=True))),
            assisted=self.assisted + later.assisted,
            deals=self.deals + later.deals,
            moons=self.moons + later.moons,
            queens=self.queens + later.queens,
            points=self.points + later.points,
            best_score=min(scores, default=None),
            streak=self.streak + later.streak,
        )
