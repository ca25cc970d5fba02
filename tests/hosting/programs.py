"""Other people's servers, for the tests that need them."""

import os
import shutil
import socket
from pathlib import Path

import pytest


def need(program):
    """The program's path. Without it the test is skipped, except in CI."""
    debians = ["/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    if found := shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), *debians])):
        return found
    give_up = pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip
    return give_up(f"{program} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def bound_by_permissions(program):
    """Permissions do not bind root until it gives up that power."""
    as_a_user = [need("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    return [*as_a_user, *program]
