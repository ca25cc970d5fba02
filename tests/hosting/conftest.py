import sys

import pytest

if sys.platform == "win32":  # the lab's Server stops a process group, which Windows lacks
    pytest.skip("these tests need Linux or macOS", allow_module_level=True)

from tests.hosting.prepared import PreparedServer


@pytest.fixture
def server(tmp_path):
    """A real server of the test's own."""
    with PreparedServer(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """A real server, for tests that leave it as they found it."""
    with PreparedServer(tmp_path_factory.mktemp("shared")) as running:
        yield running
