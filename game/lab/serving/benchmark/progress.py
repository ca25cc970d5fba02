"""What a long record of matches and puzzles adds to a tap, the statistics page and the mirror."""

import json
import time
from collections.abc import Iterator
from statistics import fmean, median

from msgspec.structs import replace

from game.lab.serving.benchmark.figures import Figure, ms, scaled
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.benchmark.taps import CHEAPEST_LEVEL, TAPS, play_card
from game.lab.serving.browser import Browser
from game.lab.serving.client import Reply
from game.lab.serving.player import WebPlayer, answered, require
from game.table.stats.figures import HANDS_KEPT, derive
from game.table.stats.recording import puzzle_tried
from game.table.stats.records import MatchResult, PlayedHand, Record, key_of, short
from game.table.stats.saved import FORMAT, VERSION, format_file, parse_saved

MATCHES, PUZZLES = 5000, 1500
TAP_LIMIT, PAGE_LIMIT = 1.1, 3
CARDS = 13


def by_progress(scale: float) -> Iterator[Figure]:
    """The mean tap takes in each hand's last, which alone writes records."""
    taps: list[tuple[float, float]] = []
    pages: list[tuple[float, float]] = []
    with serving() as server:
        veteran, newcomer = _player(Browser(server.url)), _player(Browser(server.url))
        file = format_file(_long_record(veteran))
        loading = _load(veteran, file)
        while len(taps) < scaled(TAPS, scale):
            taps += [(play_card(veteran), play_card(newcomer)) for _ in range(CARDS)]
            pages.append((_statistics(veteran), _statistics(newcomer)))
            # The newcomer stays new: they never have more than one hand behind them.
            newcomer = _player(Browser(server.url))
        sent, update = _mirror_after_a_hand(veteran)
    behind = f"after {MATCHES:,} matches and {PUZZLES:,} puzzles"
    yield _compared(f"A tap {behind}", taps, TAP_LIMIT)
    yield _compared(f"The statistics page {behind}", pages, PAGE_LIMIT)
    yield Figure(
        "That player's mirror, after a hand",
        f"is sent {len(update.text):,} bytes, in {ms(update.seconds)}",
        f"it sends {sent // 1000:,} KB of ids",
    )
    yield Figure("Loading that player's file", ms(loading), f"{len(file) / 1e6:.1f} MB")


def _compared(measure: str, pairs: list[tuple[float, float]], limit: float) -> Figure:
    keen, new = zip(*pairs, strict=True)
    ratio = median(keen) / median(new)
    return Figure(
        measure,
        f"median {ms(median(keen))} ({ratio:.2f}×), mean {fmean(keen) / fmean(new):.2f}×",
        f"a new player's, {ms(median(new))}",
        f"≤ {limit}×",
        ratio <= limit,
    )


def _player(browser: Browser) -> WebPlayer:
    """Without a first match's captions, whose cost would flatter the veteran."""
    player = WebPlayer(browser, level=CHEAPEST_LEVEL)
    answered(browser.post(player.table.action, [*player.table.hidden, ("do", "dismiss")]))
    return player


def _long_record(player: WebPlayer) -> list[Record]:
    """Copies of one match that is really played, each under its own key."""
    player.finish_match()
    played = _records(player)
    result = next(each for each in played if isinstance(each, MatchResult))
    hand = next(each for each in played if isinstance(each, PlayedHand))
    keys = [key_of(number) for number in range(MATCHES)]
    return [
        *(replace(result, id=key, match=key) for key in keys),
        *(replace(hand, id=key_of(key), match=key) for key in keys[-HANDS_KEPT:]),
        *(puzzle_tried(short(key_of(n)), 1200, n % 3 > 0, result.at + n) for n in range(PUZZLES)),
    ]


def _load(player: WebPlayer, file: str) -> float:
    started = time.perf_counter()
    answered(player.browser.post("/stats/replace", [*player.table.hidden, ("stats", file)]))
    seconds = time.perf_counter() - started
    stats = derive(_records(player))
    played = sum(game.totals.played for game in stats.variants.values())
    require((played, stats.puzzles.tried) == (MATCHES, PUZZLES), "the file was not kept")
    return seconds


def _records(player: WebPlayer) -> list[Record]:
    return parse_saved(answered(player.browser.get("/stats/save")).text).records


def _statistics(player: WebPlayer) -> float:
    return answered(player.browser.get("/stats/")).seconds


def _mirror_after_a_hand(player: WebPlayer) -> tuple[int, Reply]:
    """The bytes that an up-to-date mirror then sends, and the answer."""

    def send(mirror: dict[str, object]) -> tuple[int, Reply]:
        text = json.dumps({"format": FORMAT, "version": VERSION, "records": []} | mirror)
        form = [*player.table.hidden, ("stats", text)]
        return len(text), answered(player.browser.post("/stats/mirror", form))

    whole = json.loads(send({})[1].text)
    player.finish_deal()
    held = [record[1] for _, record in whole["add"]]
    return send({"player": whole["player"], "generation": whole["generation"], "held": held})
