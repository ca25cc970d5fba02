"""Have a finished deal judged, as the review page's script does."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from game.lab.serving.browser import Browser, Reply
from game.lab.serving.markup import tags_with
from game.lab.serving.player import TRY_AGAIN, WebPlayer, answered, require
from game.lab.serving.server import Server

MOST_REQUESTS = 600  # a review takes about 15, and one more for each second in the queue


class Reading(NamedTuple):
    """In seconds."""

    page: float
    whole: float
    longest_wait: float  # for one more answer


def finished_deal(server: Server, seed: int = 0) -> WebPlayer:
    player = WebPlayer(Browser(server.url), seed=seed, level="hard")
    player.finish_deal()
    return player


def read_review(player: WebPlayer, address: str | None = None) -> Reading:
    """Return once every decision is judged. The address defaults to that of the player's deal."""
    started = last = time.perf_counter()
    waits = []
    for reply in review_replies(player, address):
        if reply.status not in TRY_AGAIN:
            now = time.perf_counter()
            waits.append(now - last)
            last = now
    return Reading(waits[0], last - started, max(waits))


def review_replies(player: WebPlayer, address: str | None = None) -> Iterator[Reply]:
    """The page, then each answer or refusal, until the review is whole."""
    address = address or player.table.review
    assert address, "the deal is not over"
    reply = answered(player.browser.get(address))
    yield reply
    page = reply.text
    (summary,) = tags_with('id="summary"', page)
    is_complete = "data-complete" in page
    for _ in range(MOST_REQUESTS):
        if is_complete:
            break
        (form,) = tags_with('id="judge"', page)
        fields = [*player.table.hidden, ("shown", summary["data-judged"])]
        reply = player.browser.post(form["action"], fields)
        yield reply
        if reply.status in TRY_AGAIN:
            require("Retry-After" in reply.headers, "a refusal did not say when to ask again")
            time.sleep(int(reply.headers["Retry-After"]))
        else:
            answer = answered(reply).text
            (summary,), is_complete = tags_with('id="summary"', answer), "data-complete" in answer
    require(is_complete, "the review never finished")
