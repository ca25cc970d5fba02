from django.contrib.staticfiles.apps import StaticFilesConfig

# All of django-htmx's files but htmx-2.min.js. Compressing these would add seconds to start-up,
# and one of them imports a file that is not there.
UNUSED_FILES = ["django-htmx.js", "ext", "htmax-*", "htmx-4*", "htmx-2.js", ".*", "*~"]


class StaticFiles(StaticFilesConfig):
    ignore_patterns = UNUSED_FILES
