"""A table that the release 2a0ebeb left just as its second match ended.

The fixture holds that release's rows, and what each player's file said after their next visit.
Cy reset his statistics between the matches.
"""

import json
import re
from itertools import permutations

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from game.server.cleanup import delete_expired
from game.table.stats.records import MatchResult, PlayedHand
from game.web.models import OldProgress, OldResults, Player, SharedTable, TableMember
from game.web.stores.rooms import load_room
from tests.web.friends import Friend, is_match_over, play_unseen, wins_shown
from tests.web.mirrors import FIXTURES, backup, load, restore, restore_backup, saved_records
from tests.web.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)

RELEASED = ("game", "0004_session_annex")
STORED = json.loads((FIXTURES / "shared-table-row-1.json").read_text())
TABLE, PLAYERS = STORED["table"], STORED["players"]
PATH = f"/friends/{TABLE['key']}/"


@pytest.fixture(autouse=True)
def migrated():
    call_command("migrate", *RELEASED, verbosity=0)
    released = MigrationLoader(connection).project_state(RELEASED).apps
    tables = released.get_model("game", "SharedTable").objects
    tables.create(**TABLE)
    tables.create(**TABLE | {"key": "damaged", "state": "{"})
    call_command("migrate", verbosity=0)


def browser_of(name):
    old, friend = PLAYERS[name], Friend()
    friend.client, friend.path = Visitor(session=old["session"]).client, PATH
    if old["annex"]:
        OldProgress.objects.create(pk=friend.client.session.session_key, text=old["annex"])
    return friend


def places_and_hands(friend):
    records = saved_records(friend.client)
    places = [each.own.place for each in records if isinstance(each, MatchResult)]
    return places, sum(isinstance(each, PlayedHand) for each in records)


def test_an_old_tables_seats_become_rows_and_its_results_count_once_in_any_order():
    assert load_room(TABLE["key"]).last_seen == (*(TABLE[f"heard_{n}"] for n in range(3)), 0)
    assert TableMember.objects.filter(table=TABLE["key"], seat=None).count() == 2
    assert SharedTable.objects.get(key="damaged").state == "{"
    assert not all(each["saw_the_end"] for each in PLAYERS.values())
    contacts = (
        lambda friend, _: friend.look(),
        lambda friend, file: restore(friend.client, file),
        lambda friend, file: load(friend.client, file.encode()),
    )
    rows = backup()
    for first, second in permutations(contacts, 2):
        restore_backup(rows)
        for name, old in PLAYERS.items():
            friend = browser_of(name)
            for contact in (first, second):
                contact(friend, old["file_after_a_visit"])
                assert places_and_hands(friend) == (old["places"], old["hands"])
        assert not OldResults.objects.exists()
    assert re.findall(r"/friends/\w{20}/", friend.client.get("/friends/").text) == [PATH]


def test_an_old_table_plays_on_for_a_player_whose_session_is_not_upgraded_yet():
    ann, cy = browser_of("Ann"), browser_of("Cy")
    before = wins_shown(ann)
    assert sorted(before.values()) == sorted(map(int, STORED["wins"]))
    delete_expired()
    assert Player.objects.count() == 3
    play_unseen(lambda room: room.matches == 3 and is_match_over(room), [ann])
    match = ann.room.game.match
    assert places_and_hands(cy)[0] == [*PLAYERS["Cy"]["places"], match.place_of(cy.seat)]
    gains = [wins_shown(ann)[name] - count for name, count in before.items()]
    assert gains == [int(seat in match.winners) for seat in range(4)]
