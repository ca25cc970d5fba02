"""Django looks for an app's models here. They live with the rest of the web layer."""

from game.web.models import *  # noqa: F403
