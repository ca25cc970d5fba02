import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.lab.serving.benchmark import load, memory, start, taps, thinking
from game.lab.serving.benchmark.bench import HEADING

PARTS = {
    "levels": taps.by_level,
    "hands": taps.by_deal,
    "sessions": taps.by_sessions,
    "expert": thinking.expert,
    "hints": thinking.hints,
    "reviews": thinking.reviews,
    "crowd": load.crowd,
    "mixed": load.mixed,
    "start": start.start,
    "memory": memory.memory,
}
QUICK = 0.005


class Command(BaseCommand):
    help = "Play real matches against throwaway servers, and print their speed and memory."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
        parser.add_argument(
            "--quick", action="store_true", help="a run too small to trust, to see that it works"
        )

    def handle(self, *args: Any, parts: list[str], quick: bool, **options: Any) -> None:
        if sys.platform != "linux":
            raise CommandError("The benchmark needs Linux.")
        if unknown := [part for part in parts if part not in PARTS]:
            raise CommandError(f"There is no part {unknown[0]!r}. Choose from {', '.join(PARTS)}.")
        self.stdout.write(HEADING)
        for part in parts or PARTS:
            for figure in PARTS[part](QUICK if quick else 1):
                self.stdout.write(str(figure))
                self.stdout.flush()
