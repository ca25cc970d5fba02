"""A throwaway PostgreSQL server. To run the web tests on one:

python -m tests.hosting.postgres pytest tests/web
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.hosting.programs import free_port, need

INITDB = "--username=hearts --auth=trust --no-sync --encoding=UTF8 --no-locale"


class Postgres:
    def __enter__(self):
        self.pg_ctl = need("pg_ctl")
        # PostgreSQL will not run as root, and no other user may enter pytest's folders.
        self.user = "nobody" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="hearts-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgres://hearts@127.0.0.1:{self.port}/postgres"
        self._control("initdb", "-o", INITDB)
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._control("start", "-o", options, "--log", "log")

    def stop(self):
        self._control("stop", "--mode", "fast")

    def _control(self, *arguments):
        command = [self.pg_ctl, "--silent", "--pgdata", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True)


if __name__ == "__main__":
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url}))
