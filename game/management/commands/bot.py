"""`manage.py bot`: one of our levels, speaking the bot protocol."""

import os
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from game.bots import DEFAULT_LEVEL, LEVELS, bot_for
from game.bots.protocol import serve


class Command(BaseCommand):
    help = "Answer each JSON position on standard input with a JSON choice on standard output."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--level", choices=LEVELS, default=DEFAULT_LEVEL, help="default: %(default)s"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            serve(bot_for(options["level"]), sys.stdin.buffer, sys.stdout.buffer)
        except BrokenPipeError:
            # The reader has gone. Without this, Python's last flush would complain as well.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)
