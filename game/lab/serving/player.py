"""Someone who plays legal cards at random, and checks that each move applies exactly once."""

import random
from http import HTTPStatus

from game.engine import PASS_SIZE
from game.lab.serving.browser import Browser
from game.lab.serving.client import HTMX, Fields, Reply
from game.lab.serving.markup import ShownTable, parse_table

# The server changed nothing when it answers with one of these, so the form can be sent again.
TRY_AGAIN = (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS)


class BrokenPromiseError(Exception):
    """The server lost a move, applied one twice, or failed."""


class TurnedAwayError(Exception):
    def __init__(self, reply: Reply) -> None:
        super().__init__(f"{reply.status} {reply.text}")
        self.reply = reply


def require(promise: bool, broken: str) -> None:
    if not promise:
        raise BrokenPromiseError(broken)


def answered(reply: Reply) -> Reply:
    if reply.status in TRY_AGAIN:
        raise TurnedAwayError(reply)
    if reply.status != HTTPStatus.OK:
        raise BrokenPromiseError(f"status {reply.status}: {reply.text[:200]}")
    return reply


def table_in(reply: Reply) -> ShownTable:
    return parse_table(answered(reply).text)


def any_move(table: ShownTable, chance: random.Random, setup: Fields = ()) -> Fields:
    match table.phase:
        case "play":
            return [*table.hidden, ("card", chance.choice(table.legal))]
        case "pass":
            cards = chance.sample(table.legal, PASS_SIZE)
            return [*table.hidden, *table.primary, *(("card", card) for card in cards)]
        case "hand-over":
            return [*table.hidden, *table.primary]
        case _:
            return [*table.hidden, *table.primary, *setup]


class WebPlayer:
    def __init__(self, browser: Browser, *, htmx: bool = True, seed: int = 0, **setup: str) -> None:
        """`setup` is added to the form that deals a match: level="hard", target="50"."""
        self.browser = browser
        self.headers = dict(HTMX) if htmx else {}
        self.random = random.Random(seed)
        self.setup = list(setup.items())
        self.table = self.look()

    def look(self) -> ShownTable:
        """The table as a reload would show it."""
        return table_in(self.browser.get(self.browser.url.path))

    def choose(self) -> Fields:
        return any_move(self.table, self.random, self.setup)

    def tap(self, form: Fields | None = None) -> Reply:
        """Deal, pass or play, and check that the table is then exactly one move on."""
        before, form = self.table, form or self.choose()
        reply = self.send(form)
        require(follows(before, form, self.table), f"not one move on: {before}, then {self.table}")
        return reply

    def send(self, form: Fields) -> Reply:
        """Send any form that the table should accept, such as a request for a hint."""
        reply = self.browser.post(self.table.action, form, self.headers)
        after = table_in(reply)
        require(not after.warning, f"a good move was refused: {self.table}, then {after}")
        self.table = after
        return reply

    def tap_until(self, *phases: str) -> None:
        self.tap()
        while self.table.phase not in phases:
            self.tap()

    def finish_deal(self) -> None:
        self.tap_until("hand-over", "match-over")

    def finish_match(self) -> None:
        if self.table.phase != "match-over":
            self.tap_until("match-over")


def follows(before: ShownTable, form: Fields, after: ShownTable) -> bool:
    """Is `after` exactly this one move on from `before`?"""
    given = {value for name, value in form if name == "card"}
    if not given:
        is_dealt = after.phase in ("pass", "play") and len(after.hand) > 1
        return is_dealt and before.phase not in ("pass", "play")
    if before.phase == "pass":
        return after.phase != "pass" and before.hand - after.hand == given
    return before.phase == "play" and given <= before.hand and after.hand == before.hand - given
