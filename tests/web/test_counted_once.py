"""Whatever befalls devices and the database, a match is counted once if any copy of it survives."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import structs

from game.engine import Variant
from game.table.friends.membership import join
from game.table.saved import parse_state
from game.table.stats.recording import match_key
from game.table.stats.records import MatchResult
from game.table.timestamps import DAY
from game.web.models import SharedTable
from game.web.stores.records import stats_of
from game.web.stores.rooms import add_room, load_room, save_room
from tests import rooms
from tests.games import about_to_win
from tests.table.stats_games import NEW_YEAR
from tests.web.mirrors import (
    Mirror,
    backup,
    figures,
    link,
    load,
    play_last_card,
    player_of,
    put_on_table,
    restore_backup,
    saved_records,
)

pytestmark = pytest.mark.django_db

DEVICES, STEPS = 4, 60
# How often each thing happens.
EVENTS = {
    "begin": 3,
    "finish": 6,
    "sit_together": 4,
    "finish_together": 4,
    "visit": 8,
    "link": 2,
    "reset": 2,
    "save": 1,
    "load": 1,
    "back_up": 2,
    "restore": 2,
    "lose_database": 1,
    "lose_mirror": 0.5,
    "set_clock": 3,
}


class Person:
    def __init__(self, device):
        self.devices = [device]
        self.owed = set()  # finished since their last reset or load, with a copy somewhere
        self.gone = set()  # removed by a reset that the database has not since forgotten


def listed(device):
    records = saved_records(device.client)
    return {each.id for each in records if isinstance(each, MatchResult) and each.is_finished}


@cache
def room_at_its_last_card():
    def is_last_card(room):
        return room.game.deal.play_count >= 48 and rooms.move(room).game.is_over

    return rooms.until(is_last_card, rooms.dealt(2, rules=rooms.SHORT, level="easy"))


def unfinished_tables():
    keys = SharedTable.objects.order_by("key").values_list("key", flat=True)
    return [key for key in keys if not load_room(key).room.game.is_over]


class World:
    def __init__(self, rng):
        self.rng, self.now, self.names = rng, NEW_YEAR, map(str, count())
        self.people = {device: Person(device) for device in [Mirror() for _ in range(DEVICES)]}
        self.finished, self.backups, self.files = set(), [], []
        self.shared, self.open_tables = set(), []
        self.has_had_accident = False

    def begin(self, device):
        put_on_table(device.client, replace(about_to_win(), id=next(self.names)))

    def finish(self, device):
        """A restored backup may offer a match that has been finished before."""
        saved = device.client.session.get("match")
        if saved is None or parse_state(saved).game.is_over:
            self.begin(device)
        key = match_key(parse_state(device.client.session["match"]).game.id)
        play_last_card(device.client)
        self.people[device].owed |= {key} - self.finished
        self.people[device].gone.discard(key)
        self.finished.add(key)
        if self.rng.random() < 0.7:  # Otherwise the connection dropped, or JavaScript is off.
            self.visit(device)

    def sit_together(self, device):
        pair = [device, self.rng.choice([each for each in self.people if each is not device])]
        for each in pair:
            if not player_of(each.client):
                self.finish(each)
        room, name = room_at_its_last_card(), next(self.names)
        room = structs.replace(room, game=replace(room.game, id=name))
        # Two devices of one player have one seat, and the other is a stranger's.
        players = dict.fromkeys(player_of(each.client) for each in pair)
        for player, member in zip(players, room.seated.values(), strict=False):
            room = join(room, player, member.person, self.now)
        add_room(name, room, self.now)
        self.shared.add(match_key(name))
        self.open_tables.append(name)

    def finish_together(self, _):
        """Nobody's page shows the end."""
        if self.open_tables:
            stored = load_room(self.rng.choice(self.open_tables))
            save_room(stored, rooms.move(stored.room, now=self.now), self.now)
            assert self._note_ended_tables() == {match_key(stored.key)}

    def visit(self, device):
        person, held = self.people[device], set(device.held) | listed(device)
        counted = listed(device.sync())
        self._note_ended_tables()
        assert person.owed & held <= counted <= self.finished - person.gone
        assert counted <= set(device.held)
        shown = figures(device.client)
        assert int(shown["played"]) == int(shown["hands"]) == len(counted - self.shared)
        with_friends = stats_of(player_of(device.client)).of(Variant.CLASSIC).friends
        assert sum(with_friends.places) == len(counted & self.shared)

    def link(self, device, other=None):
        other = other or self.rng.choice([each for each in self.people if each is not device])
        if not device.client.session.keys():
            self.begin(device)
        both = listed(device) | listed(other)
        link(device.client, other.client)
        assert listed(device) == listed(other) == both | self._note_ended_tables()
        person, joining = self.people[device], self.people[other]
        if joining is not person:
            person.devices += joining.devices
            person.owed |= joining.owed
            person.gone &= joining.gone
            self.people |= dict.fromkeys(joining.devices, person)

    def reset(self, device):
        self._replace(device, set(), lambda: device.client.post("/stats/reset"))

    def save(self, device):
        self.files.append((listed(device), device.client.get("/stats/save").content))

    def load(self, device):
        if self.files:
            matches, content = self.rng.choice(self.files)
            self._replace(device, matches, lambda: load(device.client, content))

    def back_up(self, _):
        self.backups.append(backup())

    def restore(self, _):
        if self.backups:
            self._accident(self.rng.choice(self.backups))

    def lose_database(self, _):
        self._accident({})

    def lose_mirror(self, device):
        device.copy = Mirror().copy
        self._note_survivors()

    def set_clock(self, _):
        self.now = NEW_YEAR + self.rng.randrange(-9000, 9000) * DAY

    def _replace(self, device, matches, send):
        person, before = self.people[device], listed(device)
        send()
        assert listed(device) == matches
        person.owed = set()
        # After an accident a person's devices may be separate players, whom one reset misses.
        person.gone = set() if self.has_had_accident else (person.gone | before) - matches

    def _accident(self, rows):
        restore_backup(rows)
        self.open_tables, self.has_had_accident = unfinished_tables(), True
        for person in self.people.values():
            person.gone = set()
        self._note_survivors()

    def _note_ended_tables(self):
        """A match also ends when two of its players are joined, and a bot takes one's seat."""
        before, self.open_tables = self.open_tables, unfinished_tables()
        ended = {
            match_key(key): load_room(key).room for key in before if key not in self.open_tables
        }
        for key, room in ended.items():
            for device, person in self.people.items():
                if player_of(device.client) in room.played:
                    assert key in listed(device)
                    person.owed |= {key} - self.finished
                    person.gone.discard(key)
        self.finished |= set(ended)
        return set(ended)

    def _note_survivors(self):
        for person in self.people.values():
            person.owed &= {key for each in person.devices for key in (*each.held, *listed(each))}


@pytest.mark.parametrize("seed", range(12))
def test_every_match_since_the_last_reset_is_counted_once_if_any_copy_survives(seed, monkeypatch):
    rng = Random(seed)
    world = World(rng)
    clock = SimpleNamespace(time_ns=lambda: world.now * 10**6)
    monkeypatch.setattr("game.table.timestamps.time", clock)
    devices = list(world.people)
    for event in rng.choices(list(EVENTS), list(EVENTS.values()), k=STEPS):
        getattr(world, event)(rng.choice(devices))
    for device in devices[1:]:
        world.link(devices[0], device)
    for device in devices:
        world.visit(device)
    assert world.people[devices[0]].owed <= listed(devices[0])
