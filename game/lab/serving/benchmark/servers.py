"""The servers that the benchmark measures, and what their workers use. It needs Linux."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.lab.serving.server import TOP, Server

DURABLE = Path(__file__).with_name("durable.py")
# Every simulated player comes from one address.
UNLIMITED = {"HEARTS_NEW_SESSIONS_PER_HOUR": "1000000", "HEARTS_ANALYSES_PER_MINUTE": "1000000"}


@contextmanager
def serving(checkout: Path = TOP) -> Iterator[Server]:
    # -P keeps the modules beside the script from hiding others of the same name.
    program = (sys.executable, "-P", str(DURABLE), str(checkout / "manage.py"))
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), env=UNLIMITED, program=program) as server,
    ):
        yield server


def busy_seconds(server: Server) -> float:
    """The processor time that the workers have used so far."""
    ticks = 0
    for worker in server.workers():
        fields = Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split()
        user, system = fields[11:13]
        ticks += int(user) + int(system)
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server: Server) -> float:
    """The most resident memory that any worker has had."""
    statuses = "".join(Path(f"/proc/{worker}/status").read_text() for worker in server.workers())
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1024
