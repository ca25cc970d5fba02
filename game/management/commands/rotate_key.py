import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.keys import KEY_FILE, new_key, write_keys
from game.server import rotation
from game.server.startup import explained_failures


class Command(BaseCommand):
    help = "Change the secret key. Run it, restart the server, then run it with --finish."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--finish",
            action="store_true",
            help="sign every session with the new key, and forget the old keys",
        )

    def handle(self, *args: Any, finish: bool, **options: Any) -> None:
        keys = rotation.keys_in_use()
        is_given = bool(os.environ.get("HEARTS_SECRET_KEY", "").strip())
        with explained_failures():
            self.stdout.write((_finish if finish else _begin)(keys, is_given=is_given))


def _begin(keys: list[str], *, is_given: bool) -> str:
    then = "Restart the server, then run rotate_key --finish."
    if is_given:
        return (
            "The key comes from the environment. Add the present key to HEARTS_OLD_SECRET_KEYS, "
            f"and set\nHEARTS_SECRET_KEY={new_key()}\n{then}"
        )
    write_keys(settings.DATA_DIR, [new_key(), *keys])
    return f"A new key is in place, and the old one still opens saved matches. {then}"


def _finish(keys: list[str], *, is_given: bool) -> str:
    if not rotation.is_key_being_served():
        raise CommandError("The server has not yet started with the new key. Restart it first.")
    outcomes = rotation.sign_sessions_afresh()
    if is_given:
        (settings.DATA_DIR / KEY_FILE).unlink(missing_ok=True)
    else:
        write_keys(settings.DATA_DIR, keys[:1])
    unset = "Unset HEARTS_OLD_SECRET_KEYS, then restart" if is_given else "Restart"
    return (
        f"Sessions signed afresh: {outcomes['signed']}. "
        f"Unreadable with any key, and left alone: {outcomes['unreadable']}.\n"
        f"{unset} the server to stop accepting the old keys."
    )
