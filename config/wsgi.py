"""The application for a WSGI server of the host's own choosing, or for `runserver`."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from game.server import cleanup, startup  # noqa: E402 (they import models)

application = startup.prepared_application()
cleanup.start_cleanup()
