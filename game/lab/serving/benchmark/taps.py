"""One tap at a time. The things compared take turns, so that noise falls on all alike."""

from collections.abc import Iterator
from statistics import median

from game.lab.serving.benchmark.figures import Figure, ms, scaled, spread
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer

TAPS = 1000
LEVELS = ("easy", "medium", "hard")  # Those that do not search.
CHEAPEST_LEVEL = "easy"  # Its bots' thinking hides the least of any other cost.
TRANSLATION_LIMIT = 1.1


def by_level(scale: float) -> Iterator[Figure]:
    with serving() as server:
        players = [WebPlayer(Browser(server.url), level=level) for level in LEVELS]
        rounds = [list(map(play_card, players)) for _ in range(scaled(TAPS, scale))]
    for level, seconds in zip(LEVELS, zip(*rounds, strict=True), strict=True):
        yield Figure(f"A tap at {level}", spread(seconds))


def by_language(scale: float) -> Iterator[Figure]:
    with serving() as server:
        players = [WebPlayer(Browser(server.url), level=CHEAPEST_LEVEL) for _ in range(2)]
        players[0].headers["Accept-Language"] = "de-DE,de;q=0.9,en;q=0.8"
        players[1].headers["Accept-Language"] = "en-GB,en;q=0.9"
        rounds = [list(map(play_card, players)) for _ in range(scaled(TAPS, scale))]
    german, english = map(median, zip(*rounds, strict=True))
    yield Figure(
        "A tap in German",
        f"median {ms(german)} ({german / english:.2f}×)",
        f"in English, {ms(english)}",
        f"≤ {TRANSLATION_LIMIT}×",
        german / english <= TRANSLATION_LIMIT,
    )


def play_card(player: WebPlayer) -> float:
    """The time to play a card and get the bots' replies. Deals and passes are not counted."""
    if player.table.phase != "play":
        player.tap_until("play")
    return player.tap().seconds
