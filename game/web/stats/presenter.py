"""The statistics page's figures and wording."""

from datetime import date

from game.table.stats.history import Stats


def overview(stats: Stats, today: date) -> dict[str, object]:
    return {"totals": stats.overall.totals, "daily_streak": stats.daily_streak(today)}


def comparison(current: Stats, loaded: Stats) -> list[tuple[str, int, int]]:
    return [("Matches played", current.overall.totals.played, loaded.overall.totals.played)]
