"""The real settings, on a data folder that belongs to this test process alone."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="hearts-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("HEARTS_")]:
    del os.environ[_name]
os.environ["HEARTS_DATA_DIR"] = _folder

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because an in-memory database fails under concurrent requests.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
# live_server's threads come and go, and would each leave a connection open.
DATABASES["default"]["CONN_MAX_AGE"] = 0

STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_USE_FINDERS = True

WAITING_THREADS = 100  # live_server starts a thread for each request

# Every test is the same client. Those about limits set their own.
NEW_SESSIONS_PER_HOUR = ANALYSES_PER_MINUTE = 1_000_000
