"""What a long record of hands and puzzles adds to a tap."""

from collections.abc import Iterator
from statistics import fmean, median

from game.lab.serving.benchmark.figures import Figure, ms, scaled
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.benchmark.taps import CHEAPEST_LEVEL, TAPS, play_card
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer, answered, any_move, require, table_in
from game.table.stats.history import Stats
from game.table.stats.mending import EARLIEST
from game.table.stats.moments import key_of
from game.table.stats.played import PLAYED_KEPT
from game.table.stats.puzzling import Puzzling
from game.table.stats.saved import format_stats, parse_stats

PUZZLES = 1500
GROWTH = 1.1


def by_progress(scale: float) -> Iterator[Figure]:
    """The mean takes in each hand's last tap, which alone reads and writes the record."""
    hands, puzzles = scaled(PLAYED_KEPT, scale), scaled(PUZZLES, scale)
    keen: list[float] = []
    new: list[float] = []
    with serving() as server:
        veteran = _veteran(Browser(server.url), hands, puzzles)
        while len(keen) < TAPS * scale:
            veteran.send([*veteran.table.hidden, ("do", "deal"), ("abandon", "yes")])
            newcomer = _newcomer(Browser(server.url))
            for _ in range(13):
                keen.append(play_card(veteran))
                new.append(play_card(newcomer))
    ratio = median(keen) / median(new)
    yield Figure(
        f"A tap after {hands} hands and {puzzles:,} puzzles",
        f"median {ms(median(keen))} ({ratio:.2f}×), mean {fmean(keen) / fmean(new):.2f}×",
        f"a new player's, {ms(median(new))}",
        f"≤ {GROWTH}×",
        ratio <= GROWTH,
    )


def _newcomer(browser: Browser) -> WebPlayer:
    """Without a first match's captions, whose cost would flatter the veteran."""
    player = WebPlayer(browser, level=CHEAPEST_LEVEL)
    answered(browser.post(player.table.action, [*player.table.hidden, ("do", "dismiss")]))
    return player


def _veteran(browser: Browser, hands: int, puzzles: int) -> WebPlayer:
    """The hands are played. The puzzles come from a mirror, but for one whose verdict stays."""
    player, puzzling = WebPlayer(browser, level=CHEAPEST_LEVEL), Puzzling()
    for _ in range(hands):
        player.finish_deal()
    puzzle = table_in(browser.get("/puzzles/"))
    answered(browser.post(puzzle.action, any_move(puzzle, player.random)))
    for number in range(puzzles):
        puzzling = puzzling.after(key_of(str(number)), 1200, number % 3 > 0, EARLIEST + number)
    form = [*player.table.hidden, ("stats", format_stats(Stats(puzzling=puzzling)))]
    kept = parse_stats(answered(browser.post("/stats/mirror", form)).text)
    tried = kept.puzzling.tried if kept.puzzling else 0
    require((len(kept.played), tried) == (hands, puzzles + 1), "the progress was not kept")
    return player
