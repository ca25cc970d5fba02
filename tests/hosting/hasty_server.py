"""The benchmark's server, with a coach that takes a moment over a review."""

import runpy

import pytest

import config  # noqa: F401  (keeps NumPy to one thread, if it comes first)
from tests.coach.haste import hasty_coach

if __name__ == "__main__":
    hasty_coach.__wrapped__(pytest.MonkeyPatch())
    runpy.run_module("game.lab.serving.benchmark.manage", run_name="__main__")
