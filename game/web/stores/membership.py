"""Join two players, sign a device out, forget a player, and find those who have expired."""

from contextlib import suppress
from datetime import datetime

import msgspec
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from msgspec.structs import replace

from game.table.stats.records import MatchResult, PlayedHand, Role
from game.web.hosting import clock
from game.web.models import Device, MirrorKey, Participant, Player, StoredRecord
from game.web.models.players import random_id
from game.web.stores.records import lock_stats, move_records, recount


@transaction.atomic
def join_players(kept: str, other: str) -> None:
    """`kept` gets all of `other`'s and loses nothing. If both have a name, its own wins."""
    if kept == other:
        return
    move_records(other, kept)
    ours, theirs = Player.objects.get(pk=kept), Player.objects.get(pk=other)
    theirs.devices.update(player=ours)
    theirs.participations.update(player=ours)
    theirs.mirror_keys.filter(state=MirrorKey.State.CURRENT).update(state=MirrorKey.State.JOINED)
    theirs.mirror_keys.update(player=ours)
    theirs.delete()
    ours.name, ours.portrait = ours.name or theirs.name, ours.portrait or theirs.portrait
    ours.link_digest = ours.link_digest or theirs.link_digest
    ours.was_offered_link |= theirs.was_offered_link
    ours.created = min(ours.created, theirs.created)
    ours.last_visit = max(ours.last_visit, theirs.last_visit)
    ours.save()


@transaction.atomic
def sign_out(device: Device) -> None:
    """Its session goes, and its mirror no longer lets it in. The other mirrors get a new key."""
    row = lock_stats(device.player_id)
    keys = MirrorKey.objects.filter(player=device.player_id)
    generation = keys.get(state=MirrorKey.State.CURRENT).generation
    keys.update(state=MirrorKey.State.REVOKED)
    MirrorKey.objects.create(player_id=device.player_id, generation=generation)
    row.revision = random_id()
    row.save(update_fields=["revision"])
    Session.objects.filter(pk=device.session_id).delete()


@transaction.atomic
def forget_player(player: str) -> None:
    """Delete the player, their sessions and their records. Others' records name a former player."""
    others = _remove_name(player)
    for own in (Q(holders__player=player), Q(participants__player=player)):
        StoredRecord.objects.filter(own).exclude(holders__player__in=others).delete()
    MirrorKey.objects.filter(player=player).update(player=None, forgotten=clock.latest_now())
    Session.objects.filter(device__player=player).delete()
    Player.objects.filter(pk=player).delete()
    for other in sorted(others):
        recount(other)


def expired_players(now: datetime) -> QuerySet[Player]:
    has_no_way_back = Q(link_digest=None) | Q(last_visit__lt=now - Player.keep_for)
    return Player.objects.filter(has_no_way_back, devices=None)


def _remove_name(player: str) -> set[str]:
    """From each record of a shared table, and personal copies of it. Gives who else holds them."""
    sat = Participant.objects.filter(player=player).exclude(record__table="")
    seats = dict(sat.values_list("record__key", "seat"))
    copies = StoredRecord.objects.filter(key__in=sat.values("record__key"))
    for stored in copies:
        with suppress(ValueError):  # A personal copy may hold anything under that id.
            record = msgspec.json.decode(stored.body, type=PlayedHand | MatchResult)
            rows = [
                replace(row, role=Role.FORMER, name="", portrait="")
                if seat == seats[stored.key]
                else row
                for seat, row in enumerate(record.seats)
            ]
            stored.body = msgspec.json.encode(replace(record, seats=rows)).decode()
            stored.save(update_fields=["body"])
    return set(copies.values_list("holders__player", flat=True)) - {player, None}
