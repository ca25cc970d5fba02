"""Try a few moves on the same sampled deals, with the network playing on in all four seats."""

import numpy as np

from game.bots.learned.batch import PLIES, Batch
from game.bots.learned.belief import card_odds
from game.bots.learned.boards import Boards, Floats, top_slot
from game.bots.learned.critic import expected_utility
from game.bots.learned.network import Weights
from game.bots.learned.policy import choose_passes, network_player, play_out
from game.bots.learned.sampler import complete

MOST_MOVES = 5
# A move is tried if its log-probability is this near to the best's. The network is far surer than
# it is right: moves that it all but rules out bring much of the gain.
DOUBT = 12.0
TRUST = 0.06  # points for a unit of log-probability, which settles what the samples cannot
BUDGET = 4000  # simulated cards for one decision
MOST_DEALS = 128
# Tricks after the present one. Beyond them, the critic's guess is steadier than playing on.
TRICKS_AHEAD = 3
PASS_TRICKS_AHEAD = 2


def search(
    weights: Weights,
    position: Batch,
    seat: int,
    moves: Boards,
    logs: Floats,
    rng: np.random.Generator,
) -> int:
    """Choose among moves that are ranked best first, with the network's log-probabilities."""
    moves = moves[logs > logs[0] - DOUBT][:MOST_MOVES]
    if len(moves) == 1:
        return int(moves[0])
    horizon = _horizon(position)
    count = min(BUDGET // (len(moves) * (horizon - position.ply)), MOST_DEALS)
    odds = None if position.is_passing else card_odds(weights, position)
    batch = after_each(weights, complete(position, seat, count, rng, odds), seat, moves)
    values = _play_on(weights, batch, horizon)[:, seat].reshape(len(moves), count).mean(axis=1)
    return int(moves[(values + TRUST * logs[: len(moves)]).argmax()])


def after_each(weights: Weights, deals: Batch, seat: int, moves: Boards) -> Batch:
    """Every deal after the first move, then every deal after the second, and so on."""
    rows = np.arange(len(deals))
    boards, copies = np.repeat(moves, len(rows)), np.tile(rows, len(moves))
    if not deals.is_passing:
        batch = deals.take(copies)
        batch.play(top_slot(boards))
        return batch
    # The others pass without seeing this seat's pass, so theirs are chosen once for all its moves.
    passed = deals.take(rows)
    passed.set_aside(rows, np.full_like(rows, seat), boards[rows])
    choose_passes(passed, network_player(weights))
    batch = passed.take(copies)
    batch.hands[:, seat] = deals.hands[copies, seat] ^ boards
    batch.passed[:, seat] = boards
    return batch


def _horizon(position: Batch) -> int:
    """The ply at which the critic takes over. The last two tricks are cheaper to play out."""
    ahead = PASS_TRICKS_AHEAD if position.is_passing else TRICKS_AHEAD + 1
    horizon = 4 * (position.ply // 4 + ahead)
    return horizon if horizon < PLIES - 8 else PLIES


def _play_on(weights: Weights, batch: Batch, horizon: int) -> Floats:
    """Each seat's utility, by row."""
    play_out(batch, network_player(weights), until=horizon)
    if horizon == PLIES:
        return batch.stakes.utility(batch.scores())
    return expected_utility(weights, batch)
