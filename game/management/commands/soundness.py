"""`manage.py soundness`: check that the review's judge can be believed."""

import os
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.lab.arguments import positive
from game.lab.soundness import findings, report, run_rounds

DEFAULT_HANDS = 60


class Command(BaseCommand):
    help = "Review hands played at four strengths, and measure each grave verdict again."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--hands", type=positive, default=DEFAULT_HANDS, help="each (default: %(default)s)")
        add("--seed", type=int, default=0, help="fixes the cards and the bots' chance")
        add("--jobs", type=positive, default=os.cpu_count() or 1, help="default: every core")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            # disable=None shows the bar only on a terminal.
            with tqdm(total=options["hands"], unit="hand", leave=False, disable=None) as bar:
                rounds = run_rounds(options["hands"], options["seed"], options["jobs"], bar.update)
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=130) from None
        self.stdout.write(report(rounds))
        if not all(each.holds for each in findings(rounds)):
            raise CommandError("A check failed. Few hands can fail one by chance.")
