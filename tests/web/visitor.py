"""A player at the table, through Django's test client."""

import json
import re
from html import unescape
from random import Random

from django.conf import settings
from django.test import Client

from game.bots import bot_for
from game.engine import DECK
from game.table.game import Phase
from game.table.saved import parse_state
from game.words import card_name
from tests.games import session_holding

HTMX = {"HX-Request": "true"}


class Visitor:
    def __init__(self, *games, kind="match", session=None, **client_options):
        self.client, self.kind = Client(**client_options), kind
        self.path = "/" if kind == "match" else f"/{kind}/"
        if games or session:
            key = session_holding(*games, **session or {})
            self.client.cookies[settings.SESSION_COOKIE_NAME] = key

    @property
    def saved(self):
        return dict(self.client.session)

    @property
    def game(self):
        return parse_state(self.saved[self.kind]).game

    @property
    def revision(self):
        return self.saved.get(self.kind, {}).get("revision", 0)

    def look(self, sheet=""):
        response = self.client.get(self.path + sheet)
        assert response.status_code == 200
        return response.text

    def tap(self, **form):
        """Send a form as htmx does."""
        return self.client.post(self.path, {"revision": self.revision} | form, headers=HTMX)

    def submit(self, **form):
        """Send a form as a browser with no JavaScript does."""
        return self.client.post(self.path, {"revision": self.revision} | form, follow=True)

    def next_form(self):
        """What the club player would do now."""
        game, player = self.game, bot_for("medium")
        if game.phase is Phase.PASS:
            return {"do": "pass", "card": codes(player.choose_pass(game.view, Random(0)))}
        if game.phase is Phase.PLAY:
            return {"card": player.choose_play(game.view, Random(0)).code}
        return {"do": "next"}

    def play_to_the_end(self):
        page = self.look()
        while not self.game.is_over:
            page = self.tap(**self.next_form()).text
        return page


def codes(cards):
    return [card.code for card in sorted(cards)]


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def status_in(html):
    return words_in(re.search(r'<p id="status".*?</p>', html, re.DOTALL)[0])


def phase_in(html):
    return re.search(r'data-phase="([^"]*)"', html)[1]


def hand_in(html):
    return re.findall(r'name="card" value="(\w\w)"', html)


def cues_in(html):
    found = re.search(r'<script id="cues"[^>]*>(.*?)</script>', html)
    return json.loads(found[1]) if found else []


def cards_named_in(html):
    """By code or in words, wherever in the response."""
    html = re.sub(r'(?s)<div id="templates".*?</div>', "", html)  # the same blank for every table
    tokens = set(re.findall(r"(?<![A-Za-z0-9])[2-9TJQKA][CDHS](?![A-Za-z0-9])", html))
    # A rule may name the queen or the two of clubs, whoever holds them.
    html = re.sub(r'data-why="[^"]*"', "", html)
    return {card for card in DECK if card.code in tokens or card_name(card) in html}
