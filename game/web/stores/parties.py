"""Shared tables, each in a row that is written by compare-and-swap."""

import logging
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q
from django.utils.crypto import salted_hmac
from msgspec.structs import replace

from game.engine import SEATS, Seat
from game.table.friends.party import Party
from game.table.friends.presence import NOTED_EVERY
from game.table.friends.saved import format_party, parse_party
from game.table.saved import UnreadableSaveError
from game.table.stats.history import Moment
from game.web.hosting import clock
from game.web.hosting.database import change, fetch
from game.web.hosting.lookout import Lookout
from game.web.hosting.refusals import busy
from game.web.models import SharedTable

logger = logging.getLogger(__name__)

KEY_LENGTH = 20  # 100 bits, and still a small QR code
ATTEMPTS = 12  # each one that is lost means that someone else's write has won
TABLES_LISTED = 20

_PEOPLE = [f"person_{seat}" for seat in range(4)]
_HEARD = [f"heard_{seat}" for seat in range(4)]
_READ = f'SELECT state, {", ".join(_HEARD)} FROM game_sharedtable WHERE "key" = %s'
_SWAP = 'UPDATE game_sharedtable SET state = %s, revision = %s WHERE "key" = %s AND revision = %s'

# Everyone at a table reads the same text after a move, and a party is frozen.
_parsed = lru_cache(maxsize=256)(parse_party)


class NoSuchTableError(LookupError):
    """There is no table under that key, or none that can be read."""


class Row(NamedTuple):
    key: str
    party: Party
    heard: tuple[Moment, ...]  # indexed by Seat


def _revisions(keys: list[str]) -> dict[str, int]:
    blanks = ", ".join(["%s"] * len(keys))
    return dict(
        fetch(f'SELECT "key", revision FROM game_sharedtable WHERE "key" IN ({blanks})', *keys)
    )


lookout = Lookout(_revisions, settings.WAITING_THREADS)


def key_for(person: str, form: int) -> str:
    """A form that is sent twice makes one table. Nobody can work the key out without the secret."""
    digest = salted_hmac("hearts.table-key", f"{person} {form}", algorithm="sha256").digest()
    return b32encode(digest).decode().lower()[:KEY_LENGTH]


def add_table(key: str, party: Party, now: Moment) -> None:
    party = replace(party, revision=1)
    row = SharedTable(key=key, **_columns(party, dict.fromkeys(_people(party), now)))
    SharedTable.objects.bulk_create([row], ignore_conflicts=True)


def load_table(key: str) -> Row:
    if key.isascii() and key.isalnum():
        for state, *heard in fetch(_READ, key):
            try:
                return Row(key, _parsed(state), tuple(heard))
            except UnreadableSaveError as error:
                logger.warning("A shared table cannot be read, and is left as it is: %s", error)
    raise NoSuchTableError


def change_table(row: Row, action: Callable[[Row], Party], now: Moment) -> Row:
    """The action runs again on the newer row whenever another request has written first."""
    for _ in range(ATTEMPTS):
        party = action(row)
        if party == row.party:
            return row
        if written := _swap(row, replace(party, revision=row.party.revision + 1), now):
            lookout.announce(row.key, written.party.revision)
            return written
        row = load_table(row.key)
    raise busy()


def note_heard(row: Row, seat: Seat, now: Moment) -> Row:
    if 0 <= now - row.heard[seat] < NOTED_EVERY:
        return row
    person = row.party.seated[seat].person
    sql = (
        f'UPDATE game_sharedtable SET {_HEARD[seat]} = %s WHERE "key" = %s AND {_PEOPLE[seat]} = %s'
    )
    change(sql, now, row.key, person)
    return row._replace(heard=(*row.heard[:seat], now, *row.heard[seat + 1 :]))


def tables_of(person: str, mentioning: str = "") -> list[Row]:
    """Where this person has a seat, the latest played first."""
    if not person:
        return []
    seats = Q(*[(column, person) for column in _PEOPLE], _connector=Q.OR)
    found = SharedTable.objects.filter(seats, state__contains=mentioning).order_by("-created")
    rows = []
    for key, state, *heard in found.values_list("key", "state", *_HEARD)[:TABLES_LISTED]:
        with suppress(UnreadableSaveError):
            rows.append(Row(key, _parsed(state), tuple(heard)))
    return rows


def _swap(row: Row, party: Party, now: Moment) -> Row | None:
    """Most moves leave the indexed columns alone, which makes their write much cheaper."""
    before = row.party
    if _people(party) == _people(before) and _deals(party) == _deals(before):
        is_written = change(_SWAP, format_party(party), party.revision, row.key, before.revision)
        return row._replace(party=party) if is_written else None
    heard = dict.fromkeys(_people(party), now) | dict(zip(_people(before), row.heard, strict=True))
    columns = _columns(party, heard)
    if not SharedTable.objects.filter(key=row.key, revision=before.revision).update(**columns):
        return None
    return Row(row.key, party, tuple(columns[name] for name in _HEARD))


def _columns(party: Party, heard: dict[str, Moment]) -> dict[str, Any]:
    people = _people(party)
    return {
        "revision": party.revision,
        "state": format_party(party),
        "created": clock.latest_now(),
        **{_PEOPLE[seat]: people[seat] for seat in SEATS},
        **{_HEARD[seat]: heard[people[seat]] for seat in SEATS},
    }


def _people(party: Party) -> list[str]:
    return [guest.person if guest else "" for guest in party.guests]


def _deals(party: Party) -> tuple[int, int]:
    return party.matches, party.game.match.deal_number if party.game else 0
