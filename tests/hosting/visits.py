"""What the tests of real servers do again and again."""

import json
import re
from urllib.parse import urljoin

from game.lab.serving.browser import Browser
from game.lab.serving.markup import parse_table, tags_with
from game.lab.serving.player import WebPlayer


def only_line(result):
    """What a command that failed had to say."""
    assert result.returncode != 0
    assert not result.stdout
    (line,) = result.stderr.splitlines()
    return line


def mid_match(server, **options):
    player = WebPlayer(Browser(server.url), **options)
    player.tap_until("play")
    player.tap()
    return player


def carries_on(player, server):
    """On a new connection to this server, the position is the same and play goes on."""
    player.browser.point_at(server.url)
    assert player.look() == player.table
    player.tap()


def days_cards(server):
    browser = Browser(server.url)
    start = parse_table(browser.get("/daily/").text)
    hand = parse_table(browser.post(start.action, [*start.hidden, *start.primary]).text).hand
    assert len(hand) == 13
    return hand


def fetch_all_that_is_named(browser):
    """Follow the table's links, files, imports and manifest. Return each address's reply."""
    page = browser.get(browser.url.path).text
    named = [tag.get("href") or tag["src"] for tag in tags_with(' href="', page)]
    named += [tag["src"] for tag in tags_with(' src="', page)]
    replies = {}
    while named:
        address = named.pop().partition("#")[0]
        if address and address not in replies:
            reply = replies[address] = browser.get(address)
            named += [urljoin(address, name) for name in _named_in(address, reply)]
    return replies


def _named_in(address, reply):
    if reply.status != 200:
        return []
    if address.endswith(".js"):
        return re.findall(r"""(?:from|import)\s*\(?["'](\.[^"']+)""", reply.text)
    if address.endswith(".css"):
        return re.findall(r"""url\(["']?([^"'#)]+)""", reply.text)
    if address.endswith(".webmanifest"):
        manifest = json.loads(reply.text)
        return [manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    return []
