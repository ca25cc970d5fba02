"""Search."""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import Boards, Floats, top_slot
from game.bots.learned.network import Weights
from game.bots.learned.policy import network_player, play_out
from game.bots.learned.sampler import complete


def search(
    weights: Weights,
    position: Batch,
    seat: int,
    moves: Boards,
    logs: Floats,
    rng: np.random.Generator,
) -> int:
    kept = min(3, int((logs > logs[0] - 4).sum()))
    if kept == 1:
        return int(moves[0])
    batch = complete(position, seat, 32, rng).take(np.tile(np.arange(32), kept))
    boards, rows = np.repeat(moves[:kept], 32), np.arange(len(batch))
    if batch.is_passing:
        batch.set_aside(rows, np.full_like(rows, seat), boards)
    else:
        batch.play(top_slot(boards))
    play_out(batch, network_player(weights))
    values = batch.stakes.utility(batch.scores())[:, seat].reshape(kept, -1).mean(axis=1)
    return int(moves[(values + 0.3 * logs[:kept]).argmax()])
