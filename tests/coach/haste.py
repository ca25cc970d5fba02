"""Import the fixture into a module whose tests are about the page, rather than the judge."""

import pytest


@pytest.fixture(autouse=True)
def hasty_coach(monkeypatch):
    """The real coach, on a handful of deals."""
    monkeypatch.setattr("game.coach.ranking.FIRST_DEALS", 4)
    monkeypatch.setattr("game.coach.ranking.FINAL_DEALS", 4)
    monkeypatch.setattr("game.coach.ranking.SETTLING_DEALS", 4)
    monkeypatch.setattr("game.coach.comparison.CONFIRMING_ROUNDS", (8,))
