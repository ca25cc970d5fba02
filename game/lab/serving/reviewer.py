"""Have a finished deal judged, as the review page's script does."""

import time

from game.lab.serving.browser import Browser, Reply
from game.lab.serving.markup import tags_with
from game.lab.serving.player import TRY_AGAIN, BrokenPromiseError, Player, answered
from game.lab.serving.server import Server

MOST_REQUESTS = 100  # a review takes about 15


def finished_deal(server: Server, seed: int = 0) -> Player:
    player = Player(Browser(server.url), seed=seed, level="hard")
    player.finish_deal()
    return player


def read_review(player: Player) -> Reply:
    """Return once every decision is judged, with the reply that first brought the page."""
    assert player.table.review, "the deal is not over"
    first = answered(player.browser.get(player.table.review))
    page = answer = first.text
    for _ in range(MOST_REQUESTS):
        if "data-complete" in answer:
            return first
        (form,), (summary,) = tags_with('id="judge"', page), tags_with('id="summary"', answer)
        fields = [*player.table.hidden, ("shown", summary["data-judged"])]
        reply = player.browser.post(form["action"], fields)
        if reply.status in TRY_AGAIN:
            time.sleep(int(reply.headers["Retry-After"]))
        else:
            answer = answered(reply).text
    raise BrokenPromiseError("the review never finished")
