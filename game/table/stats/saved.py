"""Records as JSON text: the form of a player's file, and of the mirror in their browser."""

import json
import re
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.table.stats.records import Key, Record, Time
from game.table.stats.upgrade import OldStats, upgrade
from game.words import gettext

FORMAT = "hearts-statistics"
VERSION = 3
MAX_FILE_BYTES = 8 * 1024 * 1024  # about 20,000 matches
# That files and mirrors can bring a player to. On SQLite, other writes wait while they are stored.
MOST_RECORDS = 30_000


class UnreadableStatsError(ValueError):
    """The text is not statistics. The message gives the cause, and is fit to show."""


class NewerStatsError(UnreadableStatsError):
    """A later version of the game wrote these statistics, and can still read them."""


class Saved(Struct, frozen=True):
    records: Annotated[list[Record], Meta(max_length=MOST_RECORDS)]
    # A mirror has the next four. It lists the ids that it holds, and sends records when asked.
    player: Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?\Z")] = ""
    generation: Annotated[int, Meta(ge=0, le=10**9)] = 0
    removed: Annotated[list[Key], Meta(max_length=MOST_RECORDS)] = []
    held: list[Key] = []
    old_epoch: Time = 0  # the last reset or load in format 1 or 2


def format_file(records: Sequence[Record]) -> str:
    return msgspec.json.encode({"format": FORMAT, "version": VERSION, "records": records}).decode()


def parse_file(content: bytes) -> Saved:
    """Read a saved file, however an editor has encoded or indented it since."""
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableStatsError(gettext("It is over 8 MB, far too large to be statistics."))
    return parse_saved(content.decode(json.detect_encoding(content), errors="replace"))


def parse_saved(text: str) -> Saved:
    """Read any version."""
    data = _parse_json(text.lstrip("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableStatsError(gettext("It is not a Hearts statistics file."))
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise NewerStatsError(gettext("It was saved by a newer version of the game."))
    if version not in (1, 2, VERSION):
        raise _impossible("version")
    try:
        if version == VERSION:
            return msgspec.convert(data, Saved, strict=False)
        old = msgspec.convert(data, OldStats, strict=False)
        return Saved(upgrade(old), old_epoch=old.epoch)
    except ValueError as error:
        if missing := re.fullmatch(r"Object missing required field `(\w+)`", str(error)):
            raise UnreadableStatsError(gettext("Its “%s” part is missing.") % missing[1]) from error
        part = re.search(r"`\$\.(\w+)", str(error))
        raise _impossible(part[1] if part else "") from error


def _parse_json(text: str) -> object:
    """The standard library's reader is used because it gives the line of an error."""
    if not text.strip():
        raise UnreadableStatsError(gettext("It is empty."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT not in text:
            return None
        cause = gettext("It is damaged or cut short at line %(lineno)d, column %(colno)d.")
        raise UnreadableStatsError(cause % vars(error)) from error
    except (ValueError, RecursionError) as error:
        raise _impossible("") from error


def _impossible(part: str) -> UnreadableStatsError:
    if part:
        return UnreadableStatsError(gettext("Its “%s” part holds an impossible value.") % part)
    return UnreadableStatsError(gettext("It is damaged, or is not a Hearts statistics file."))
