"""Install as a host would. These tests need the package index."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from django.conf import settings

from game.bots import LEVELS
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import Server
from tests.hosting.visits import fetch_all_that_is_named

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def pip(*arguments, into=sys.executable):
    return run(sys.executable, "-m", "pip", "--python", into, "--no-input", *arguments)


def plays_every_level(venv, folder):
    with Server(folder, program=[venv / "bin" / "hearts"]) as server:
        for level in LEVELS:
            player = WebPlayer(Browser(server.url), level=level)
            player.tap_until("play")
            player.tap()
        player = WebPlayer(Browser(server.url), target="50")
        player.finish_match()
        assert {reply.status for reply in fetch_all_that_is_named(player.browser).values()} == {200}
        assert server.run("backup", "copy").returncode == 0
        assert server.log.read_text() == ""


def test_the_wheel_and_the_git_url_each_give_a_command_that_serves_a_match(tmp_path):
    venv = tmp_path / "venv"
    python = venv / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", venv)

    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, settings.BASE_DIR)
    (wheel,) = tmp_path.glob("*.whl")
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {folder for folder in folders if not folder.endswith(".dist-info")} == {"hearts"}
    pip("install", "--no-compile", wheel, into=python)
    installed = {path.name.lower() for path in venv.glob("lib/*/site-packages/*")}
    assert "django" in installed
    assert not installed & {"torch", "pytest", "hypothesis", "config", "game"}
    plays_every_level(venv, tmp_path / "from-wheel")

    if not (shutil.which("git") and (settings.BASE_DIR / ".git").exists()):
        pytest.skip("the wheel works, but this is not a git checkout")
    source = f"git+{settings.BASE_DIR.as_uri()}"
    pip("install", "--no-compile", "--no-deps", "--force-reinstall", source, into=python)
    plays_every_level(venv, tmp_path / "from-git")
