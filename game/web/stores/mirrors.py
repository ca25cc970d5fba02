"""Bring a browser's mirror and the server's records into step. See docs/players.md.

A mirror names its player by a secret *key*, and carries the *generation* that each reset raises.
It sends the ids that it has (`held`) and those that resets took away (`removed`). The server also
remembers the ids that it deleted as too old (`pruned`), so that it does not ask for them again.
"""

from django.db import transaction
from django.http import HttpRequest
from msgspec import Struct

from game.table.stats.records import Recent, Record
from game.table.stats.saved import Saved
from game.web.models import MirrorKey, PlayerRecord, PlayerStats
from game.web.models.players import random_id
from game.web.stores.players import (
    as_player,
    create_player,
    current_player,
    import_old,
    player_id,
    sign_in,
)
from game.web.stores.records import (
    import_records,
    lock_stats,
    read_records,
    repeat_reset,
)

MOST_BY_ID = 500  # For more, it is as quick to read the whole list.


class Update(Struct, frozen=True):
    """What the mirror must do. With no `player` and nothing `wanted`, it must empty itself."""

    player: str = ""
    generation: int = 0
    revision: str = ""
    wanted: list[str] = []  # If there are any, it sends these records and changes nothing yet.
    drop: list[str] = []
    add: list[tuple[int, Record]] = []  # each with its index in the list
    removed: list[str] | None = None  # only when its player or generation changes


def revision_of(request: HttpRequest) -> str:
    """A mirror that has this revision has nothing to ask or to tell."""
    player = current_player(request)
    revisions = PlayerStats.objects.filter(player=player).values_list("revision", flat=True)
    return (revisions.first() or "") if player else ""


def synchronise(request: HttpRequest, mirror: Saved) -> Update:
    own = player_id(request)
    if not mirror.player:  # There is none yet, or it is of format 1 or 2.
        if mirror.records:
            with as_player(request) as own:
                import_old(own, mirror)
        return _update(own, mirror)
    key = MirrorKey.objects.filter(key=mirror.player).first()
    if not _is_accepted(key, mirror, own):
        return _update(own, mirror)
    knows_a_reset = key is not None and mirror.generation > key.generation
    if key is None or key.player_id != own or mirror.records or knows_a_reset:
        with transaction.atomic():
            key = key or _restore(mirror)
            own = str(key.player_id)
            _import_mirror(own, key, mirror)
            sign_in(request, own)
    return _update(own, mirror, key)


def _is_accepted(key: MirrorKey | None, mirror: Saved, own: str) -> bool:
    """Whether to accept the mirror. False after "Forget me" or a sign-out."""
    if key is None:
        return bool(mirror.held or mirror.records or mirror.generation)
    return key.player_id == own if key.state == MirrorKey.State.REVOKED else bool(key.player_id)


def _restore(mirror: Saved) -> MirrorKey:
    """Make again a player whom the server has lost."""
    create_player(random_id(), mirror.player)
    return MirrorKey.objects.get(key=mirror.player)


def _import_mirror(player: str, key: MirrorKey, mirror: Saved) -> None:
    """Only a player's current key can remove records, and only those that its reset named."""
    removed, records = set(lock_stats(player).removed), mirror.records
    key.refresh_from_db()
    if mirror.generation < key.generation:
        # Hands and reviews that were pruned before the reset are not among those removed.
        records = [each for each in records if not (each.id in removed or isinstance(each, Recent))]
    elif mirror.generation > key.generation and key.state == MirrorKey.State.CURRENT:
        held = set(mirror.held)
        repeat_reset(player, [each for each in mirror.removed if each not in held])
        key.generation = mirror.generation
        key.save()
    import_records(player, records)


def _update(player: str, mirror: Saved, key: MirrorKey | None = None) -> Update:
    """Records are asked only of a mirror whose `key` is given."""
    if not player:
        return Update()
    # The revision is read first, so that it is never later than the list that goes with it.
    row = PlayerStats.objects.defer("summary").get(pk=player)
    current = MirrorKey.objects.get(player=player, state=MirrorKey.State.CURRENT)
    rows = PlayerRecord.objects.filter(player=player).order_by("pk")
    places = {each: place for place, each in enumerate(rows.values_list("key", flat=True))}
    extra = [each for each in mirror.held if each not in places]
    if key:
        unwanted = {*row.pruned, *(each.id for each in mirror.records)}
        unwanted.update(row.removed if mirror.generation < key.generation else ())
        if wanted := [each for each in extra if each not in unwanted]:
            return Update(wanted=wanted)
    lacking = places.keys() - mirror.held
    found = read_records(rows.filter(key__in=lacking) if len(lacking) < MOST_BY_ID else rows)
    is_same = (mirror.player, mirror.generation) == (current.key, current.generation)
    return Update(
        player=current.key,
        generation=current.generation,
        revision=row.revision,
        drop=extra,
        add=[(places[each.id], each) for each in found if each.id in lacking],
        removed=None if is_same else row.removed,
    )
