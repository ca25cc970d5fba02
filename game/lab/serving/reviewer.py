"""Have a finished deal judged, by the plain form of its review."""

import time
from http import HTTPStatus

from game.lab.serving.browser import Browser
from game.lab.serving.player import TRY_AGAIN, WebPlayer, answered, require
from game.lab.serving.server import Server

MOST_ATTEMPTS = 600  # A busy server says to ask again in a second.


def finished_deal(server: Server, seed: int = 0) -> WebPlayer:
    player = WebPlayer(Browser(server.url), seed=seed, level="hard")
    player.finish_deal()
    return player


def read_review(player: WebPlayer, address: str | None = None) -> float:
    """Seconds from opening a review, by default of the player's deal, until it is all judged."""
    address = address or player.table.review
    assert address, "the deal is not over"
    started = time.perf_counter()
    answered(player.browser.get(address))
    for _ in range(MOST_ATTEMPTS):
        reply = player.browser.post(f"{address}judge/", player.table.hidden)
        if reply.status not in TRY_AGAIN:
            break
        require("Retry-After" in reply.headers, "a refusal did not say when to ask again")
        time.sleep(int(reply.headers["Retry-After"]))
    is_complete = reply.status == HTTPStatus.OK and "data-complete" in reply.text
    require(is_complete, f"the review never finished: status {reply.status}")
    return time.perf_counter() - started
