import pytest

from game.table.timestamps import now


@pytest.fixture
def wait(monkeypatch):
    """Stops the shared tables' clock. `wait(milliseconds)` moves it on."""
    clock = [now()]
    for module in ("tables.friends", "views.lobby"):
        monkeypatch.setattr(f"game.web.{module}.now", lambda: clock[0])
    return lambda milliseconds: clock.append(clock.pop() + milliseconds)
