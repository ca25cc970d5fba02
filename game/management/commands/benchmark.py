import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.lab.arguments import positive
from game.lab.serving.benchmark import (
    comparison,
    friends,
    load,
    memory,
    progress,
    rush,
    start,
    taps,
    thinking,
)
from game.lab.serving.benchmark.bench import HEADING, Figure
from game.lab.serving.server import Server, on_cores

PARTS = {
    "levels": taps.by_level,
    "languages": taps.by_language,
    "hands": taps.by_deal,
    "sessions": taps.by_sessions,
    "progress": progress.by_progress,
    "expert": thinking.expert,
    "hints": thinking.hints,
    "reviews": thinking.reviews,
    "beside": rush.beside_reviews,
    "together": rush.together,
    "crowd": load.crowd,
    "capacity": load.capacity,
    "mixed": load.mixed,
    "tables": friends.few_tables,
    "club": friends.many_tables,
    "idle": friends.beside_the_idle,
    "overflow": friends.overflow,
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
        parser.add_argument(
            "--against",
            metavar="COMMIT_OR_FOLDER",
            help="compare a tap, a hint and a review with that version; no part runs unless named",
        )
        parser.add_argument(
            "--cores",
            type=positive,
            help="keep the servers to this many cores, and the load generator to the others",
        )

    def handle(
        self,
        *args: Any,
        parts: list[str],
        quick: bool,
        against: str | None = None,
        cores: int | None = None,
        **options: Any,
    ) -> None:
        if sys.platform != "linux":
            raise CommandError("The benchmark needs Linux.")
        if unknown := [part for part in parts if part not in PARTS]:
            raise CommandError(f"There is no part {unknown[0]!r}. Choose from {', '.join(PARTS)}.")
        _allow_many_connections()
        usable = sorted(os.sched_getaffinity(0))
        if cores and cores >= len(usable):
            raise CommandError(
                f"--cores {cores} leaves none of the {len(usable)} here for the load generator."
            )
        Server.cores = set(usable[:cores]) if cores else None
        with on_cores(set(usable[cores:])):
            self._run(parts, QUICK if quick else 1, against)
        self.stdout.write(
            f"\nCores: {cores} for the server, and {len(usable) - cores} for the load generator."
            if cores
            else f"\nCores: {len(usable)}, shared by the server and the load generator."
        )

    def _run(self, parts: list[str], scale: float, against: str | None) -> None:
        if against is None:
            self._print(PARTS[part](scale) for part in parts or PARTS)
            return
        try:
            with comparison.checkout_of(against) as checkout:
                compared = comparison.against(checkout, against, scale)
                self._print([compared, *(PARTS[part](scale) for part in parts)])
        except comparison.NoCheckoutError as error:
            raise CommandError(error) from None

    def _print(self, parts: Iterable[Iterable[Figure]]) -> None:
        self.stdout.write(HEADING)
        for figure in chain.from_iterable(parts):
            self.stdout.write(str(figure))
            self.stdout.flush()


def _allow_many_connections() -> None:
    """A shell usually allows 1,024 open files, and each player needs one."""
    import resource  # cannot be imported on Windows

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
