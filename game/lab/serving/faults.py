"""Drills: harm a real server during play, and check that no move is lost or doubled.

Each returns a line that says what was done, or raises `BrokenPromiseError`. They need Linux.
"""

import os
import random
import resource
import signal
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from http import HTTPStatus

from game.lab.serving.browser import Browser
from game.lab.serving.client import Fields
from game.lab.serving.markup import ShownTable
from game.lab.serving.player import (
    BrokenPromiseError,
    TurnedAwayError,
    WebPlayer,
    follows,
    require,
    table_in,
)
from game.lab.serving.server import TIMEOUT_SECONDS, Server

PLAYERS = 6
MOVES_BETWEEN_KILLS = range(6, 30)
POLL_SECONDS = 0.02
SHORT_MATCH = "50"
COPIES = 3


def kills(server: Server, count: int) -> str:
    """SIGKILL a worker, then the whole server, and so on, while players tap without pause."""
    players = [_sit_down(server, seed) for seed in range(PLAYERS)]
    moves, over, chance = threading.Semaphore(0), threading.Event(), random.Random(0)

    def play(player: WebPlayer) -> Counter[str]:
        fates: Counter[str] = Counter()
        while not over.is_set():
            fates[_tap_through_faults(player)] += 1
            moves.release()
        while player.table.phase != "match-over":
            fates[_tap_through_faults(player)] += 1
        return fates

    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(play, player) for player in players]
        try:
            for number in range(count):
                while moves.acquire(blocking=False):
                    pass  # Only moves made since the last kill show that play has resumed.
                for _ in range(chance.choice(MOVES_BETWEEN_KILLS)):
                    require(moves.acquire(timeout=TIMEOUT_SECONDS), "play did not resume")
                if number % 2:
                    server.restart()
                else:
                    os.kill(chance.choice(server.workers()), signal.SIGKILL)
        finally:
            over.set()
            fates = sum((game.result() for game in playing), Counter[str]())
    return (
        f"{count} kills in {fates.total()} moves; {fates['unsaved']} were cut off before being "
        f"saved and {fates['saved']} after; each applied once; {PLAYERS} matches finished"
    )


def _tap_through_faults(player: WebPlayer) -> str:
    """Send one form until it is acknowledged. Say how far its first attempt got."""
    form, fate = player.choose(), "answered"
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        try:
            if fate == "unknown":
                now = player.look()
                fate = "unsaved" if now == player.table else "saved"
                require(fate == "unsaved" or follows(player.table, form, now), "a move was lost")
            player.tap(form)
        except (ConnectionError, TurnedAwayError):
            fate = "unknown"
            time.sleep(POLL_SECONDS)
        else:
            return fate
    raise BrokenPromiseError("the server did not come back")


def bursts(server: Server, count: int) -> str:
    """Send each move several times at once, among rival moves and forms from earlier turns."""
    player, sent = _sit_down(server, seed=0), 0
    earlier: list[Fields] = []
    for _ in range(count):
        rivals = [player.choose(), player.choose()]
        forms = rivals * COPIES + player.random.sample(earlier, min(COPIES, len(earlier)))
        player.random.shuffle(forms)
        answers = _send_together(player, forms)
        now = player.look()
        require(any(follows(player.table, form, now) for form in rivals), "not exactly one move")
        for form, answer in zip(forms, answers, strict=True):
            if form in rivals:
                require(answer == now, "an answer showed a move that was not kept")
                require(answer.warning or follows(player.table, form, now), "two moves accepted")
        require(not all(answer.warning for answer in answers), "no move was acknowledged")
        player.table, sent = now, sent + len(forms)
        earlier += rivals
    player.finish_match()
    return f"{count} bursts, {sent} taps in all; each burst made one move; the match finished"


def _send_together(player: WebPlayer, forms: list[Fields]) -> list[ShownTable]:
    together = threading.Barrier(len(forms))

    def send(form: Fields) -> ShownTable:
        with closing(player.browser.another_tab()) as tab:
            together.wait()
            return table_in(tab.post(player.table.action, form, player.headers))

    with ThreadPoolExecutor(len(forms)) as pool:
        return list(pool.map(send, forms))


def locked_database(server: Server) -> str:
    return _outage(server, _holding_the_lock)


def full_disk(server: Server) -> str:
    return _outage(server, _forbidding_writes)


def _outage(server: Server, fault: Callable[[Server], AbstractContextManager[None]]) -> str:
    player = _sit_down(server, seed=0)
    player.tap_until("play")
    form = player.choose()
    with fault(server):
        reply = player.browser.post(player.table.action, form, player.headers)
    require(reply.status == HTTPStatus.SERVICE_UNAVAILABLE, f"status {reply.status}, not 503")
    require("Retry-After" in reply.headers, "the refusal did not say when to retry")
    require(player.look() == player.table, "a refused move changed the match")
    player.tap(form)
    player.finish_match()
    return f"503 after {reply.seconds:.2f} s; nothing changed; the match finished afterwards"


@contextmanager
def _holding_the_lock(server: Server) -> Iterator[None]:
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _forbidding_writes(server: Server) -> Iterator[None]:
    """A file-size limit of zero fails every write to a file, the log's too, and needs no root."""
    usual, workers = resource.getrlimit(resource.RLIMIT_FSIZE), server.workers()
    for worker in workers:
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        for worker in workers:
            resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)


def _sit_down(server: Server, seed: int) -> WebPlayer:
    player = WebPlayer(Browser(server.url), seed=seed, level="medium", target=SHORT_MATCH)
    player.tap()
    return player
