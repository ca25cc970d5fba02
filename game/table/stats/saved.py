"""Statistics as JSON text: one form for the session, the mirror and the player's file."""

import json
from typing import Annotated, Any

import msgspec

from game.table.stats.history import Stats
from game.table.stats.schema import PARTS, Part, in_order
from game.table.stats.shapes import LARGEST, require
from game.words import gettext

FORMAT = "hearts-statistics"
VERSION = 2
MAX_FILE_BYTES = 1024 * 1024
_VERSION_PART = Part("version", Annotated[int, msgspec.Meta(ge=1)], int)


class UnreadableStatsError(ValueError):
    """The text is not statistics. The message gives the cause, and is fit to show."""


class NewerStatsError(UnreadableStatsError):
    """A later version of the game wrote these statistics, and can still read them."""


def format_stats(stats: Stats) -> str:
    return spliced(*format_halves(stats))


def format_halves(stats: Stats) -> tuple[str, str]:
    """The figures, which can be read alone, and the progress, which may be nothing."""
    figures: dict[str, object] = {"format": FORMAT, "version": VERSION}
    progress: dict[str, object] = {}
    for name, part in PARTS.items():
        if not part.is_progress:
            figures[name] = part.write(stats)
        elif written := part.write(stats):
            progress[name] = written
    encode = msgspec.json.encode
    return encode(figures).decode(), encode(progress).decode() if progress else ""


def spliced(figures: str, progress: str) -> str:
    """Two JSON objects as one, without reading either."""
    return f"{figures[:-1]},{progress[1:]}" if progress else figures


def parse_file(content: bytes) -> Stats:
    """Read a saved file, however an editor has encoded or indented it since."""
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableStatsError(gettext("It is over 1 MB, far too large to be statistics."))
    # An editor's stray bytes then fail as any other text that is not statistics does.
    stats = parse_stats(content.decode(json.detect_encoding(content), errors="replace"))
    if not all(map(_has_room_to_grow, (stats, *stats.games.values()))):
        raise UnreadableStatsError(gettext("Its figures are too large to be true."))
    return stats


def parse_stats(text: str) -> Stats:
    data = _read_json(text.lstrip("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableStatsError(gettext("It is not a Hearts statistics file."))
    version = _read_part(data, "version", _VERSION_PART)
    if version > VERSION:
        raise NewerStatsError(gettext("It was saved by a newer version of the game."))
    parts = {
        name: part
        for name, part in PARTS.items()
        if part.since <= version and (name in data or not part.is_progress)
    }
    stats = Stats(**{part.field: _read_part(data, name, part) for name, part in parts.items()})
    if not in_order(stats):
        raise _impossible("matches")
    return stats


def _read_json(text: str) -> object:
    """msgspec's own reader gives no line number, and lets a repeated key pass."""
    if not text.strip():
        raise UnreadableStatsError(gettext("It is empty."))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        if FORMAT not in text:
            return None
        cause = gettext("It is damaged or cut short at line %(lineno)d, column %(colno)d.")
        raise UnreadableStatsError(cause % vars(error)) from error
    except (ValueError, RecursionError) as error:
        cause = gettext("It is damaged, or is not a Hearts statistics file.")
        raise UnreadableStatsError(cause) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    require(len(dict(pairs)) == len(pairs))
    return dict(pairs)


def _number(text: str) -> float:
    """Some tools write 3 as 3.0."""
    return int(value) if (value := float(text)).is_integer() else value


def _read_part(data: dict[str, Any], name: str, part: Part) -> Any:
    if name not in data:
        raise UnreadableStatsError(gettext("Its “%s” part is missing.") % name)
    try:
        return part.read(data[name])
    except (msgspec.ValidationError, ValueError) as error:
        raise _impossible(name) from error


def _impossible(name: str) -> UnreadableStatsError:
    return UnreadableStatsError(gettext("Its “%s” part holds an impossible value.") % name)


def _has_room_to_grow(stats: Stats) -> bool:
    """Or playing on would add up to a figure that cannot be read back."""
    sums = [entry.totals for entry in stats.entries]
    sums += stats.archive.levels.values() if stats.archive else []
    sizes = [max(totals.deals, abs(totals.points)) for totals in sums]
    return sum(sizes) + stats.friends.played < LARGEST // 2
