"""One tap at a time. The things compared take turns, so noise falls on both alike."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from game.lab.serving.benchmark.bench import (
    QUICK_LEVELS,
    Figure,
    ms,
    percentile,
    scaled,
    server_with_floor,
    tap_floor,
)
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer
from game.lab.serving.server import Server
from game.words.languages import offered

TAPS = 1000
FLOORS = 2.5
GROWTH = 1.2
TRANSLATION = 1.1
LATE_DEAL = 12
# Its bots hide the least of any growth, and random play often lasts 12 hands against them.
CHEAPEST_LEVEL = "easy"
FEW, MANY = 100, 100_000


def by_level(scale: float) -> Iterator[Figure]:
    with server_with_floor() as server:
        for level in QUICK_LEVELS:
            player = WebPlayer(Browser(server.url), level=level)
            pairs = [(play_card(player), tap_floor(player)) for _ in range(scaled(TAPS, scale))]
            taps, floors = zip(*pairs, strict=True)
            ratio = median(taps) / median(floors)
            yield Figure(
                f"A tap at {level}",
                f"median {ms(median(taps))} ({ratio:.2f}×), p95 {ms(percentile(taps, 95))}",
                f"floor {ms(median(floors))}",
                f"≤ {FLOORS}×",
                ratio <= FLOORS,
            )


def by_language(scale: float) -> Iterator[Figure]:
    if "de" not in offered():
        return
    with server_with_floor() as server:
        german, english = Browser(server.url), Browser(server.url)
        german.language, english.language = "de-DE,de;q=0.9,en;q=0.8", "en-GB,en;q=0.9"
        players = [WebPlayer(browser, level=CHEAPEST_LEVEL) for browser in (german, english)]
        pairs = [tuple(map(play_card, players)) for _ in range(scaled(TAPS, scale))]
    translated, original = map(list, zip(*pairs, strict=True))
    yield _growth("A tap in German", translated, "in English", original, TRANSLATION)


def by_deal(scale: float) -> Iterator[Figure]:
    late: list[float] = []
    early: list[float] = []
    with server_with_floor() as server, closing(_database(server)) as database:
        veteran = _before_late_deal(server)
        row = database.execute(
            "SELECT session_data, session_key FROM django_session WHERE session_key = ?",
            [_session_key(veteran)],
        ).fetchone()
        while len(late) < TAPS * scale:
            # Back to the end of hand 11, from where each "next hand" deals new cards.
            database.execute("UPDATE django_session SET session_data=? WHERE session_key=?", row)
            veteran.table = veteran.look()
            newcomer = WebPlayer(Browser(server.url), level=CHEAPEST_LEVEL)
            for _ in range(13):
                late.append(play_card(veteran))
                early.append(play_card(newcomer))
    yield _growth(f"A tap in hand {LATE_DEAL}", late, "in hand 1", early)


def by_sessions(scale: float) -> Iterator[Figure]:
    many = max(FEW, round(MANY * scale))
    with server_with_floor() as large, server_with_floor() as small:
        crowded, alone = _among(large, many), _among(small, FEW)
        pairs = [(play_card(crowded), play_card(alone)) for _ in range(scaled(TAPS, scale))]
    slow, quick = map(list, zip(*pairs, strict=True))
    yield _growth(f"A tap among {many:,} sessions", slow, f"among {FEW}", quick)


def play_card(player: WebPlayer) -> float:
    """The time to play a card and get the bots' replies. Deals and passes are not counted."""
    if player.table.phase != "play":
        player.tap_until("play")
    return player.tap().seconds


def _growth(
    measure: str, after: list[float], baseline: str, before: list[float], most: float = GROWTH
) -> Figure:
    ratio = median(after) / median(before)
    result = f"median {ms(median(after))} ({ratio:.2f}×)"
    beside = f"{baseline}, {ms(median(before))}"
    return Figure(measure, result, beside, f"≤ {most}×", ratio <= most)


def _before_late_deal(server: Server) -> WebPlayer:
    while True:
        player = WebPlayer(Browser(server.url), level=CHEAPEST_LEVEL, target="150")
        for _ in range(LATE_DEAL - 1):
            player.finish_deal()
            if player.table.phase == "match-over":
                break
        else:
            return player


def _among(server: Server, sessions: int) -> WebPlayer:
    """A player whose session, after a whole match, has been copied this many times."""
    player = WebPlayer(Browser(server.url), level=CHEAPEST_LEVEL, target="50")
    player.finish_match()
    with closing(_database(server)) as database:
        database.execute(
            "WITH RECURSIVE copies(n) AS (SELECT 2 UNION SELECT n + 1 FROM copies WHERE n < ?) "
            "INSERT INTO django_session (session_key, session_data, expire_date) "
            "SELECT lower(hex(randomblob(16))), session_data, expire_date "
            "FROM copies, django_session WHERE session_key = ?",
            [sessions, _session_key(player)],
        )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return player


def _session_key(player: WebPlayer) -> str:
    return player.browser.cookies["hearts_sessionid"]


def _database(server: Server) -> sqlite3.Connection:
    return sqlite3.connect(server.database, isolation_level=None)
