"""Static files: named by their content, compressed, and collected only when they change."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from config.apps import UNUSED_FILES

STAMP = "collected.sha256"


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # Each pass resolves one more level of imports between modules.
    max_post_process_passes = 20

    def compress_files(self, paths: set[str]) -> Any:
        """Pages name only the hashed copies, and compressing is most of a first start."""
        return super().compress_files(paths & set(self.hashed_files.values()))


def collect_if_changed() -> None:
    """Earlier versions' files stay, for pages that were open during an upgrade."""
    stamp = Path(settings.STATIC_ROOT) / STAMP
    sources = _digest_of_sources()
    if not stamp.exists() or stamp.read_text() != sources + _digest_of_collection(stamp):
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(sources + _digest_of_collection(stamp))


def _digest_of_collection(stamp: Path) -> str:
    """Of the names alone, so that a deleted file is noticed."""
    root = stamp.parent
    names = sorted(bytes(path.relative_to(root)) for path in root.rglob("*") if path != stamp)
    return hashlib.sha256(b"\n".join(names)).hexdigest()


def _digest_of_sources() -> str:
    sources = {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED_FILES)
    }
    digest = hashlib.sha256()
    for name, path in sorted(sources.items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()
