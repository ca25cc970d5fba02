"""Shared tables. Each is one row, written by compare-and-swap."""

import logging
from base64 import b32encode
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q
from django.utils.crypto import salted_hmac
from msgspec.structs import replace

from game.engine import SEATS, Seat
from game.table.friends.presence import NOTED_EVERY
from game.table.friends.room import Room
from game.table.friends.saved import format_room, parse_room
from game.table.saved import UnreadableSaveError
from game.table.timestamps import TimestampMs
from game.web.hosting import clock
from game.web.hosting.database import change, fetch
from game.web.hosting.long_poll import LongPollWatcher
from game.web.hosting.sessions import ConflictError
from game.web.models import SharedTable

logger = logging.getLogger(__name__)

KEY_LENGTH = 20  # 100 bits, which still makes a small QR code
TABLES_LISTED = 20

_PEOPLE = [f"person_{seat}" for seat in range(4)]
_HEARD = [f"heard_{seat}" for seat in range(4)]
_READ = f'SELECT state, {", ".join(_HEARD)} FROM game_sharedtable WHERE "key" = %s'
_SWAP = 'UPDATE game_sharedtable SET state = %s, revision = %s WHERE "key" = %s AND revision = %s'

# Everyone at a table reads the same text after a move. A room is frozen, so they can share it.
_parsed = lru_cache(maxsize=256)(parse_room)


class NoSuchTableError(LookupError):
    """There is no table under that key, or none that can be read."""


class StoredRoom(NamedTuple):
    key: str
    room: Room
    last_seen: tuple[TimestampMs, ...]  # indexed by Seat


def _revisions(keys: list[str]) -> dict[str, int]:
    blanks = ", ".join(["%s"] * len(keys))
    return dict(
        fetch(f'SELECT "key", revision FROM game_sharedtable WHERE "key" IN ({blanks})', *keys)
    )


watcher = LongPollWatcher(_revisions, settings.WAITING_THREADS)


def key_for(person: str, form: str) -> str:
    """A form that is sent twice makes one table. Nobody can work the key out without the secret."""
    digest = salted_hmac("hearts.table-key", f"{person} {form}", algorithm="sha256").digest()
    return b32encode(digest).decode().lower()[:KEY_LENGTH]


def add_room(key: str, room: Room, now: TimestampMs) -> None:
    room = replace(room, revision=1)
    row = SharedTable(key=key, **_columns(room, dict.fromkeys(_people(room), now)))
    SharedTable.objects.bulk_create([row], ignore_conflicts=True)


def load_room(key: str) -> StoredRoom:
    if key.isascii() and key.isalnum():
        for state, *last_seen in fetch(_READ, key):
            try:
                return StoredRoom(key, _parsed(state), tuple(last_seen))
            except UnreadableSaveError as error:
                logger.warning("A shared table cannot be read, and is left as it is: %s", error)
    raise NoSuchTableError


def save_room(stored: StoredRoom, room: Room, now: TimestampMs) -> StoredRoom:
    """Every change to a table is written here. If another request wrote first, the view reruns."""
    room = replace(room, revision=stored.room.revision + 1)
    written = _swap(stored, room, now)
    if written is None:
        raise ConflictError
    watcher.announce(stored.key, room.revision)
    return written


def note_last_seen(stored: StoredRoom, seat: Seat, now: TimestampMs) -> StoredRoom:
    if 0 <= now - stored.last_seen[seat] < NOTED_EVERY:
        return stored
    person = stored.room.seated[seat].person
    sql = (
        f'UPDATE game_sharedtable SET {_HEARD[seat]} = %s WHERE "key" = %s AND {_PEOPLE[seat]} = %s'
    )
    change(sql, now, stored.key, person)
    return stored._replace(last_seen=(*stored.last_seen[:seat], now, *stored.last_seen[seat + 1 :]))


def rooms_of(person: str, mentioning: str = "") -> list[StoredRoom]:
    """Where this person has a seat, the latest played first."""
    if not person:
        return []
    seats = Q(*[(column, person) for column in _PEOPLE], _connector=Q.OR)
    found = SharedTable.objects.filter(seats, state__contains=mentioning).order_by("-created")
    rows = []
    for key, state, *last_seen in found.values_list("key", "state", *_HEARD)[:TABLES_LISTED]:
        with suppress(UnreadableSaveError):
            rows.append(StoredRoom(key, _parsed(state), tuple(last_seen)))
    return rows


def _swap(stored: StoredRoom, room: Room, now: TimestampMs) -> StoredRoom | None:
    """Most moves leave the indexed columns alone, which makes their write much cheaper."""
    before = stored.room
    if _people(room) == _people(before) and _deals(room) == _deals(before):
        is_written = change(_SWAP, format_room(room), room.revision, stored.key, before.revision)
        return stored._replace(room=room) if is_written else None
    last_seen = dict.fromkeys(_people(room), now) | dict(
        zip(_people(before), stored.last_seen, strict=True)
    )
    columns = _columns(room, last_seen)
    if not SharedTable.objects.filter(key=stored.key, revision=before.revision).update(**columns):
        return None
    return StoredRoom(stored.key, room, tuple(columns[name] for name in _HEARD))


def _columns(room: Room, last_seen: dict[str, TimestampMs]) -> dict[str, Any]:
    people = _people(room)
    return {
        "revision": room.revision,
        "state": format_room(room),
        "created": clock.latest_now(),
        **{_PEOPLE[seat]: people[seat] for seat in SEATS},
        **{_HEARD[seat]: last_seen[people[seat]] for seat in SEATS},
    }


def _people(room: Room) -> list[str]:
    return [member.person if member else "" for member in room.members]


def _deals(room: Room) -> tuple[int, int]:
    return room.matches, room.game.match.deal_number if room.game else 0
