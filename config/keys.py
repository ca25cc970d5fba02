"""The secret keys. The first signs; the others, left by rotations, only verify."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from config.environment import Environment

KEY_FILE = "secret_key"


def new_key() -> str:
    return secrets.token_urlsafe(48)


def secret_keys(env: Environment, folder: Path) -> list[str]:
    """Keys from the environment, then from the data folder, where one is made if need be.

    The list is empty if the folder cannot be used or its key file is empty. `serve` explains
    that, and commands that need no key, such as `restore`, still run.
    """
    given = env.get("HEARTS_SECRET_KEY", "").strip()
    old = env.get("HEARTS_OLD_SECRET_KEYS", "").split()
    kept: list[str] = []
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not given and not (folder / KEY_FILE).exists():
            _create_key_file(folder)
        kept = read_keys(folder)
    current = [given, *kept] if given else kept
    return list(dict.fromkeys(current + old)) if current else []


def read_keys(folder: Path) -> list[str]:
    path = folder / KEY_FILE
    return path.read_text(encoding="utf-8-sig", errors="replace").split() if path.exists() else []


def write_keys(folder: Path, keys: list[str]) -> None:
    _draft(folder, keys).replace(folder / KEY_FILE)


def _create_key_file(folder: Path) -> None:
    draft = _draft(folder, [new_key()])
    try:
        # Unlike a rename, a link fails if another process got there first.
        os.link(draft, folder / KEY_FILE)
    except FileExistsError:
        pass
    except OSError:  # a file system without hard links
        draft.replace(folder / KEY_FILE)
    draft.unlink(missing_ok=True)


def _draft(folder: Path, keys: list[str]) -> Path:
    """A complete file that only its owner can read, ready to be put in place."""
    with NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as draft:
        draft.write("\n".join(keys) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    return Path(draft.name)
