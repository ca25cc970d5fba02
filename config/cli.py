"""The command line, shared by `manage.py` and the installed `hearts`."""

import os
import sys
from importlib import import_module

from django.core.management import execute_from_command_line

from config.environment import SettingError


def run(argv: list[str]) -> None:
    # Not setdefault: a shell set up for another Django project must not redirect us.
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        import_module("config.settings")
    except SettingError as error:
        sys.exit(str(error))
    execute_from_command_line(argv)
