"""Sizes as they would travel, gzipped file by file."""

import gzip

import pytest

from tests.browser import friends
from tests.browser.scenes import scene
from tests.games import new_game
from tests.web.visitor import Visitor

KB = 1000


def weight(body):
    return len(gzip.compress(body))


@pytest.mark.parametrize("name", ["start", "crowded"])
def test_the_first_load_of_the_table(sit, name):
    page, responses = sit(**scene(name) | {"path": "about:blank"}).page, []
    page.on("response", lambda response: responses.append(response))
    page.goto("/", wait_until="networkidle")
    weights = {response.url: weight(response.body()) for response in responses}
    scripts = {url: size for url, size in weights.items() if url.endswith(".js")}
    assert any("htmx" in url for url in scripts)
    assert sum(scripts.values()) <= 35 * KB
    assert sum(weights.values()) <= 80 * KB


def test_a_shared_table_adds_little_script(sit):
    page, responses = sit(**friends.scene("waiting") | {"path": "about:blank"}).page, []
    page.on("response", lambda response: responses.append(response))
    page.goto(friends.PATH)
    scripts = [each for each in responses if each.url.endswith(".js")]
    own = [each for each in scripts if each.url.endswith("/friends.js")]
    assert 0 < sum(weight(each.body()) for each in own) <= 4 * KB
    assert sum(weight(each.body()) for each in scripts) <= (35 + 4) * KB


@pytest.mark.django_db
def test_every_tap_of_a_match():
    visitor, weights = Visitor(new_game()), []
    visitor.client.cookies["hearts_options"] = "tracker=1"
    while not visitor.game.is_over:
        weights.append(weight(visitor.tap(**visitor.next_form()).content))
    assert max(weights) <= 4 * KB
