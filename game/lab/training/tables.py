"""A round is played at several tables at once, each in a process, and their gradients averaged."""

import os
import signal
import time
from concurrent.futures import ProcessPoolExecutor
from ctypes import c_float
from multiprocessing import RawArray
from typing import Any, NamedTuple, Self

import numpy as np

from game.bots.learned.boards import Floats
from game.bots.learned.network import Weights
from game.bots.learned.policy import network_player, quick_player
from game.lab.training.deals import training_deals
from game.lab.training.gradients import gradients, imitation_gradients
from game.lab.training.inference import belief_gradients
from game.lab.training.selfplay import SelfPlay
from game.lab.training.styles import ducker, shooter

CORES = os.cpu_count() or 1

Figures = dict[str, float]
Shapes = dict[str, tuple[int, ...]]


class Sitting(NamedTuple):
    """One table's part in one round. It fixes every draw."""

    seed: int
    round: int
    table: int
    deals: int
    entropy_bonus: float


def learn_at(sitting: Sitting, weights: Weights, past: Weights) -> tuple[Weights, Figures]:
    """Play the deals, and find the gradient of every layer."""
    rng = np.random.default_rng([sitting.seed, sitting.round + 1, sitting.table])
    partners = network_player(past), ducker, quick_player(weights, rng), shooter
    partner = partners[(sitting.round + sitting.table) % len(partners)]
    played = SelfPlay(weights, partner, training_deals(sitting.deals, rng), rng)
    player, progress = gradients(weights, played.lesson(), sitting.entropy_bonus)
    quick, unlikeness = imitation_gradients(weights, *played.examples())
    belief, doubt = belief_gradients(weights, played.puzzles())
    return player | quick | belief, progress._asdict() | {"quick": unlikeness, "belief": doubt}


class _Shelves:
    """Sets of layers in shared memory, as a pipe would take longer than a table's play does."""

    def __init__(self, memory: Any, shapes: Shapes) -> None:
        self._shapes = shapes
        self._ends = np.cumsum([np.prod(each) for each in shapes.values()])
        rows = np.frombuffer(memory, np.float32).reshape(-1, self._ends[-1])
        self.weights, self.past, self.found = self.layers(rows[0]), self.layers(rows[1]), rows[2:]

    def layers(self, row: Floats) -> Weights:
        parts = zip(self._shapes.items(), np.split(row, self._ends[:-1]), strict=True)
        return {name: part.reshape(shape) for (name, shape), part in parts}


class Tables:
    """The result does not depend on how many processes serve the tables."""

    def __init__(self, number: int, like: Weights) -> None:
        shapes = {name: layer.shape for name, layer in like.items()}
        memory = RawArray(c_float, (2 + number) * sum(layer.size for layer in like.values()))
        self._shelves = _Shelves(memory, shapes)
        self._pool = ProcessPoolExecutor(
            min(number, CORES), initializer=_sit_down, initargs=(memory, shapes)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def play(
        self, sittings: list[Sitting], weights: Weights, past: Weights
    ) -> tuple[Weights, Figures, float]:
        """The mean gradients and figures, and the processor time that the tables took."""
        _copy(weights, self._shelves.weights)
        _copy(past, self._shelves.past)
        figures, seconds = zip(*self._pool.map(_play, sittings), strict=True)
        means = {name: float(np.mean([each[name] for each in figures])) for name in figures[0]}
        return self._shelves.layers(self._shelves.found.mean(axis=0)), means, sum(seconds)


_shelves: _Shelves  # in a table's process


def _sit_down(memory: Any, shapes: Shapes) -> None:
    global _shelves
    _shelves = _Shelves(memory, shapes)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the run's own process answers it


def _play(sitting: Sitting) -> tuple[Figures, float]:
    started = time.process_time()
    found, figures = learn_at(sitting, _shelves.weights, _shelves.past)
    _copy(found, _shelves.layers(_shelves.found[sitting.table]))
    return figures, time.process_time() - started


def _copy(layers: Weights, onto: Weights) -> None:
    for name, layer in onto.items():
        layer[:] = layers[name]
