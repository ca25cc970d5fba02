import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.lab.arguments import positive
from game.lab.serving.player import BrokenPromiseError
from game.lab.serving.server import Server


class Command(BaseCommand):
    help = "Kill, flood, lock and starve a throwaway server, and check that no move is lost."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--kills", type=positive, default=50, help="default: %(default)s")
        parser.add_argument("--bursts", type=positive, default=200, help="default: %(default)s")

    def handle(self, *args: Any, kills: int, bursts: int, **options: Any) -> None:
        if sys.platform != "linux":
            raise CommandError("The fault drills need Linux.")
        from game.lab.serving import faults

        drills: dict[str, Callable[[Server], str]] = {
            "SIGKILL": partial(faults.kills, count=kills),
            "Duplicate and late taps": partial(faults.bursts, count=bursts),
            "Locked database": faults.locked_database,
            "Full disk": faults.full_disk,
        }
        with TemporaryDirectory() as folder, Server(Path(folder)) as server:
            for name, drill in drills.items():
                try:
                    self.stdout.write(f"{name}: {drill(server)}.")
                except BrokenPromiseError as error:
                    raise CommandError(f"{name}: {error}\n{server.log.read_text()}") from None
