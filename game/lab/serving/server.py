"""A real `serve` process with a data folder of its own."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar, Self

from config.environment import DATABASE_FILE

TOP = Path(__file__).resolve().parents[3]
MANAGE = (sys.executable, str(TOP / "manage.py"))
# These are left out of the environment, so that a drill can never touch a real installation.
NOT_INHERITED = ("HEARTS_", "DATABASE_URL", "DJANGO_", "PYTHONPATH")
TIMEOUT_SECONDS = 60


@contextmanager
def on_cores(cores: set[int] | None) -> Iterator[None]:
    """Pins this thread, and so whatever it starts meanwhile. Needs Linux."""
    if cores is None:
        yield
        return
    usual = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, usual)


class Server:
    cores: ClassVar[set[int] | None] = None  # Where every server runs. None is anywhere.

    def __init__(
        self,
        folder: Path,
        *options: str,
        env: Mapping[str, str] | None = None,
        program: Sequence[str] = MANAGE,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.data = folder / "data"
        self.database = self.data / DATABASE_FILE
        self.log = folder / "stderr.log"
        self.env = {
            **{
                name: value
                for name, value in os.environ.items()
                if not name.startswith(NOT_INHERITED)
            },
            "HEARTS_DATA_DIR": str(self.data),
            "HEARTS_WORKERS": "2",
            **(env or {}),
        }
        self.port = 0  # Any free one at first, and the same one after a restart.
        self._program = program
        self._options = options
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def pid(self) -> int:
        assert self._process, "the server is not running"
        return self._process.pid

    def start(self) -> None:
        """Return once the server listens."""
        with self.log.open("a") as log, on_cores(self.cores):
            self._process = subprocess.Popen(
                [*self._program, "serve", "--port", str(self.port), *self._options],
                cwd=self.folder,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        assert self._process.stdout
        address = re.search(r"//127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not address:
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")
        self.port = int(address[1])

    def kill(self) -> None:
        """SIGKILL the server and all its workers."""
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            # Workers share the pipe, so this waits for them too.
            self._process.communicate(timeout=TIMEOUT_SECONDS)
            self._process = None

    def restart(self) -> None:
        self.kill()
        self.start()

    def wait(self) -> int:
        assert self._process, "the server is not running"
        return self._process.wait(TIMEOUT_SECONDS)

    def workers(self) -> list[int]:
        """Their process ids. Needs Linux."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text()
        return [int(pid) for pid in children.split()]

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run a command as this server's host would."""
        return subprocess.run(
            [*self._program, *arguments],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
