from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver

from game.web.hosting.long_poll import WAITING_THREADS
from game.web.stores.rooms import watcher


class Command(runserver.Command):
    """It starts a thread for each request, so it has room for people to wait."""

    def inner_run(self, *args: Any, **options: Any) -> None:
        if options["use_threading"]:
            watcher.max_waiters = settings.WAITING_THREADS or WAITING_THREADS
        super().inner_run(*args, **options)
