"""This checkout beside another. Both are served at once, and take turns at the same work."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from game.lab.serving.benchmark.figures import Figure, ms, scaled
from game.lab.serving.benchmark.servers import serving
from game.lab.serving.benchmark.taps import TAPS, play_card
from game.lab.serving.browser import Browser
from game.lab.serving.player import WebPlayer, table_in
from game.lab.serving.reviewer import finished_deal, read_review
from game.lab.serving.server import TOP

DEALS = 12
MOMENTS = ("", *map(str, range(0, 48, 4)))  # The pass, and each trick but the last.
WARM_UP = 2  # Hints that are not timed, because a worker's first ones load the coach.

Pair = tuple[float, float]  # Our seconds, and theirs.


class NoCheckoutError(Exception):
    pass


@contextmanager
def checkout_of(name: str) -> Iterator[Path]:
    """A folder as it is, or else a commit, unpacked into a temporary folder."""
    if (Path(name) / "manage.py").is_file():
        yield Path(name).resolve()
        return
    with TemporaryDirectory() as folder:
        try:
            command = ["git", "-C", str(TOP), "archive", "--end-of-options", name]
            archive = subprocess.run(command, capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            raise NoCheckoutError(
                f"{name!r} is neither a folder with manage.py nor a commit that git can find."
            ) from None
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def against(checkout: Path, name: str, scale: float) -> Iterator[Figure]:
    with serving() as ours, serving(checkout) as theirs:
        players = [WebPlayer(Browser(server.url), level="hard") for server in (ours, theirs)]
        taps = in_turns(players, [play_card] * scaled(TAPS, scale))
        yield ratio("A tap at hard", name, taps, median)

        # The older side deals, because a link opens in every later version.
        deals = [finished_deal(theirs, seed) for seed in range(scaled(DEALS, scale))]
        reviews = [str(player.table.review) for player in deals]
        links = [address.split("/")[-2] for address in reviews]
        hints = [partial(_hint, link=link, moment=moment) for link in links for moment in MOMENTS]
        in_turns(players, hints[:WARM_UP])
        yield ratio("A hint", name, in_turns(players, hints), mean)

        wholes = [partial(read_review, address=address) for address in reviews]
        yield ratio("A whole review", name, in_turns(players, wholes), mean)


def in_turns(
    players: Sequence[WebPlayer], tasks: Sequence[Callable[[WebPlayer], float]]
) -> list[Pair]:
    """Each side goes first in every other pair, so that neither gains by the order."""
    ours, theirs = players
    return [
        (task(ours), task(theirs)) if number % 2 else (task(theirs), task(ours))[::-1]
        for number, task in enumerate(tasks)
    ]


def ratio(
    measure: str, name: str, pairs: list[Pair], average: Callable[[Sequence[float]], float]
) -> Figure:
    ours, theirs = map(average, zip(*pairs, strict=True))
    return Figure(
        f"{measure}, against {name}",
        f"{average.__name__} {ms(ours)} ({ours / theirs:.2f}×), of {len(pairs):,}",
        f"{name}, {ms(theirs)}",
    )


def _hint(player: WebPlayer, link: str, moment: str) -> float:
    form = [*player.table.hidden, ("link", link), ("at", moment)]
    player.table = table_in(player.browser.post("/practice/start/", form))
    return player.send([*player.table.hidden, ("do", "hint")]).seconds
