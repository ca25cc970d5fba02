"""`manage.py`, with the floor's route added to the site."""

import sys

from config import settings
from config.cli import run

if __name__ == "__main__":
    settings.ROOT_URLCONF = "game.lab.serving.benchmark.floor"
    run(sys.argv)
