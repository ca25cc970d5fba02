"""Share the rounds of a duel among processes. The result does not depend on how many."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random

from game.engine import SEATS, STANDARD_RULES, Deal, Rules, Setup, shuffled_hands
from game.lab.arena.lockstep import DEALS_A_BATCH, play_batch
from game.lab.arena.players import Contestant, open_player
from game.lab.arena.playing import play_deal, play_match
from game.lab.arena.results import DuelResult

DEFAULT_TIMEOUT = 30.0
BATCHES_PER_JOB = 25  # enough to move the progress bar; each starts an outside program afresh


@dataclass(frozen=True)
class Duel:
    names: tuple[str, str]
    rounds: int  # deals or matches, each played from both sides
    whole_matches: bool = False
    rules: Rules = STANDARD_RULES
    seed: int = 0
    timeout: float = DEFAULT_TIMEOUT  # seconds that an outside program may take over one answer
    lockstep: bool = False  # two networks play single deals, without the engine


def _ignore(rounds: int) -> None:
    """Show no progress."""


def run_duel(duel: Duel, jobs: int = 1, progress: Callable[[int], object] = _ignore) -> DuelResult:
    """Play the duel, telling `progress` of each number of rounds finished."""
    numbers = range(duel.rounds)
    if duel.lockstep:
        size, play = DEALS_A_BATCH, partial(play_batch, duel.names, duel.rules, duel.seed)
    elif jobs == 1:
        return _play_rounds(duel, numbers, progress)
    else:
        size, play = ceil(duel.rounds / (jobs * BATCHES_PER_JOB)), partial(_play_rounds, duel)
    batches = [numbers[start : start + size] for start in numbers[::size]]
    result = DuelResult()
    with ProcessPoolExecutor(min(jobs, len(batches))) as pool:
        for part in (pool.map if jobs > 1 else map)(play, batches):
            result.add(part)
            progress(len(part.edges))
    return result


def _play_rounds(
    duel: Duel, numbers: range, progress: Callable[[int], object] = _ignore
) -> DuelResult:
    result = DuelResult()
    with ExitStack() as cleanup:
        players = [open_player(name, duel.timeout, cleanup) for name in duel.names]
        for number in numbers:
            result.add(_play_round(duel, number, players))
            progress(1)
    for side, player in zip(result.sides, players, strict=True):
        side.decisions, side.seconds = player.decisions, player.seconds
    return result


def _play_round(duel: Duel, number: int, players: list[Contestant]) -> DuelResult:
    seed = f"{duel.seed}/{number}"
    result, matches_won = DuelResult(), 0
    for swap in (0, 1):
        side_of = [(seat + swap) % 2 for seat in SEATS]
        bots = [players[side] for side in side_of]
        if duel.whole_matches:
            match, deals = play_match(duel.rules, bots, seed)
            matches_won += match.winners[0] in SEATS[swap::2]
        else:
            hands = shuffled_hands(Random(f"{seed}/cards"))
            setup = Setup(hands, duel.rules.passing_for(number + 1), duel.rules)
            deals = [play_deal(Deal.from_setup(setup), bots, seed)]
        for deal in deals:
            _count(result, deal, side_of)
    first, second = result.sides
    result.edges.append((second.points - first.points) / (2 * result.hands))
    if duel.whole_matches:
        result.match_shares.append(matches_won / 2)
    return result


def _count(result: DuelResult, deal: Deal, side_of: list[int]) -> None:
    result.hands += 1
    for side, score in zip(side_of, deal.scores, strict=True):
        result.sides[side].points += score
    if shooter := deal.shooter:
        result.sides[side_of[shooter]].moons += 1
