"""A mirror that does what static/js/mirror.js does, and files, through Django's test client."""

import json
import re
from html import unescape
from pathlib import Path

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client

from game.table.saved import dump_state, parse_state
from game.table.solo_state import SoloState
from game.table.stats.figures import derive
from game.table.stats.saved import parse_saved
from game.web.models import Device
from game.web.stores import linked_devices
from tests.web.visitor import HTMX

FIXTURES = Path(__file__).parent.parent / "fixtures"
VETERAN = (FIXTURES / "stats-1.json").read_text().strip()  # 30 matches, in format 1
EMPTY = {"format": "hearts-statistics", "version": 3, "revision": "", "records": []}


class Mirror:
    def __init__(self, client=None):
        self.client, self.copy, self.updates = client or Client(), EMPTY, []

    @property
    def player(self):
        return self.copy.get("player")

    @property
    def held(self):
        return [record[1] for record in self.copy["records"]]

    def sync(self):
        """Open the statistics page, with JavaScript on."""
        revision = re.search(r'data-revision="(\w*)"', self.client.get("/stats/").text)[1]
        self.updates = []
        if revision == self.copy["revision"]:
            return self
        update, wanted = self._send([]), set()
        while update["wanted"]:
            assert wanted.isdisjoint(update["wanted"])
            wanted.update(update["wanted"])
            update = self._send([each for each in self.copy["records"] if each[1] in wanted])
        records = [each for each in self.copy["records"] if each[1] not in update["drop"]]
        for index, record in update["add"]:
            records.insert(index, record)
        head = {name: update[name] for name in ("player", "generation", "revision")}
        removed = (
            self.copy["removed"]
            if update["player"] and update["removed"] is None
            else update["removed"]
        )
        self.copy = (
            EMPTY | head | {"removed": removed, "records": records} if update["player"] else EMPTY
        )
        return self

    def _send(self, records):
        text = json.dumps(self.copy | {"held": self.held, "records": records})
        self.updates.append(restore(self.client, text).json())
        return self.updates[-1]


def player_of(client):
    devices = Device.objects.filter(session=client.session.session_key)
    return devices.values_list("player", flat=True).first() or ""


def figures(client):
    return dict(re.findall(r'data-stat="(\w+)">([^<]*)', client.get("/stats/").text))


def saved_records(client):
    return parse_saved(client.get("/stats/save").text).records


def saved_stats(client):
    return derive(saved_records(client))


def restore(client, text=VETERAN):
    return client.post("/stats/mirror", {"stats": text})


def upload(client, content, name="mine.json"):
    return client.post("/stats/load", {"file": SimpleUploadedFile(name, content)})


def load(client, content):
    text = re.search(r'name="stats" value="([^"]*)"', upload(client, content).text)[1]
    return client.post("/stats/replace", {"stats": unescape(text)}, follow=True)


def link(client, other):
    """Make `other` a device of `client`'s player."""
    other.post(re.search(r"/carry-on/\w+/", client.post("/carry-on/").text)[0])


def put_on_table(client, game):
    """A request makes the session, so that the browser keeps its cookies as a real one would."""
    if not client.session.keys():
        # Spot has no tips, so this makes no record.
        client.post("/", {"do": "deal", "revision": 0, "game": "spot"}, headers=HTMX)
    session = client.session
    session.pop(linked_devices.KEY, None)  # It is this device's own match.
    session["match"] = dump_state(SoloState(game, revision=7))
    session.save()


def play_last_card(client):
    state = parse_state(client.session["match"])
    (card,) = state.game.view.hand
    return client.post("/", {"revision": state.revision, "card": card.code}, headers=HTMX)


def backup():
    return {model: list(model.objects.all()) for model in apps.get_models()}


@transaction.atomic
def restore_backup(rows):
    """With no rows, this loses the database."""
    with connection.cursor() as cursor:
        for model in apps.get_models():
            cursor.execute(f"DELETE FROM {model._meta.db_table}")
    for model, instances in rows.items():
        model.objects.bulk_create(instances)
