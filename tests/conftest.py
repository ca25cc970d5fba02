"""What every test shares."""

from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, however busy the machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

BROWSER_TESTS = Path(__file__).parent / "browser"
WEB_TESTS = Path(__file__).parent / "web"
TABLE_TESTS = Path(__file__).parent / "table"
# requirements.txt alone is enough for every other test.
collect_ignore = [] if find_spec("playwright") else [BROWSER_TESTS]


@pytest.fixture(autouse=True)
def seeded_site(request, monkeypatch):
    """What the site itself draws (later hands, the bots' seed) is the same on every run."""
    if not any(map(request.path.is_relative_to, (TABLE_TESTS, WEB_TESTS, BROWSER_TESTS))):
        return
    rng = Random(request.node.name)
    seeded = SimpleNamespace(
        SystemRandom=lambda: rng, token_hex=lambda size: rng.randbytes(size).hex()
    )
    for module in ("game.table.dealer", "game.table.actions", "game.web.stores.daily"):
        monkeypatch.setattr(f"{module}.secrets", seeded)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker(pytest.mark.browser)
