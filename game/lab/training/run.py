"""A training run: its recipe, its rounds of play and learning, and its checkpoint."""

import json
import time
from collections.abc import Generator
from dataclasses import asdict, dataclass
from math import ceil
from pathlib import Path
from typing import Self

import numpy as np

from game.bots.learned.network import QUICK, Weights, widened
from game.lab.training.layers import first_weights
from game.lab.training.soap import Soap
from game.lab.training.tables import Figures, Sitting, Tables

CHECKPOINT_VERSION = 2

DEALS_A_TABLE = 128
LEARNING_RATE = 4e-3
WARM_UP_ROUNDS = 20
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.05, 0.008
WEIGHT_DECAY = 0.03
PAST_SELVES = 16  # kept at even intervals through the run
SEQUEL_VIGOUR = 0.5  # a sequel joins the schedule of rates and bonuses half way down
IMITATION_RATE = 8e-3  # the quick network's signal is far less noisy than the player's

DEFAULT_SEED, DEFAULT_DEALS = 1, 2_000_000
_TABLES_IN_VERSION_1 = 4  # its rounds were as long as those of so many tables


@dataclass(frozen=True)
class Recipe:
    seed: int
    deals: int
    is_sequel: bool = False  # it starts from the weights of an earlier run
    tables: int = 1

    @property
    def deals_a_round(self) -> int:
        return self.tables * DEALS_A_TABLE

    @property
    def rounds(self) -> int:
        return ceil(self.deals / self.deals_a_round)


@dataclass
class Run:
    """Each round draws on its own seed, so a resumed run goes on exactly as it would have."""

    recipe: Recipe
    weights: Weights
    optimiser: Soap
    past: list[Weights]
    rounds_done: int = 0
    seconds: float = 0.0  # of processor time

    @classmethod
    def begin(cls, recipe: Recipe, earlier: Weights | None = None) -> Self:
        weights = first_weights(np.random.default_rng(recipe.seed))
        if earlier is not None:
            # Version 1 had no quick network, and no belief until a run was finished.
            needed = [name for name in weights if not name.startswith((QUICK, "belief_"))]
            kept = {name: earlier[name].copy() for name in weights if name in earlier}
            if set(needed) - set(kept) or any(kept[n].shape != weights[n].shape for n in kept):
                raise ValueError("its layers do not fit this network")
            weights |= kept
        return cls(recipe, weights, Soap(weights), [])

    @property
    def is_finished(self) -> bool:
        return self.rounds_done >= self.recipe.rounds

    def rounds(self) -> Generator[Figures, None, None]:
        """Play the rounds that are left. Each gives figures by which to follow the progress."""
        with Tables(self.recipe.tables, self.weights) as tables:
            while not self.is_finished:
                started = time.process_time()
                figures = self._train_round(tables)
                self.rounds_done += 1
                self.seconds += time.process_time() - started
                yield figures

    def _train_round(self, tables: Tables) -> Figures:
        recipe, done = self.recipe, self.rounds_done
        remaining = 1 - done / recipe.rounds
        vigour = remaining * (SEQUEL_VIGOUR if recipe.is_sequel else 1)
        bonus = LAST_ENTROPY_BONUS + vigour * (FIRST_ENTROPY_BONUS - LAST_ENTROPY_BONUS)
        if len(self.past) <= PAST_SELVES * (1 - remaining):
            self.past.append({name: layer.copy() for name, layer in self.weights.items()})
        rng = np.random.default_rng([recipe.seed, done + 1, recipe.tables])
        past_self = self.past[rng.integers(min(len(self.past) - 1, 1), len(self.past))]
        sittings = [
            Sitting(recipe.seed, done, table, DEALS_A_TABLE, bonus)
            for table in range(recipe.tables)
        ]
        found, figures, seconds = tables.play(sittings, self.weights, past_self)
        self.seconds += seconds
        warmth = min((self.optimiser.steps + 1) / WARM_UP_ROUNDS, 1)
        quick_rate, rate = warmth * IMITATION_RATE * remaining, warmth * LEARNING_RATE * vigour
        rates = {name: quick_rate if name.startswith(QUICK) else rate for name in found}
        self.optimiser.step(self.weights, found, rates)
        for name, layer in self.weights.items():
            layer *= 1 - rates[name] * WEIGHT_DECAY
        return figures

    def save(self, path: Path) -> None:
        """Write a checkpoint. An interruption leaves the previous one whole."""
        facts = {
            "version": CHECKPOINT_VERSION,
            "recipe": asdict(self.recipe),
            "rounds_done": self.rounds_done,
            "steps": self.optimiser.steps,
            "seconds": self.seconds,
            "past": len(self.past),
        }
        groups = {"weights": self.weights, "optimiser": self.optimiser.state}
        groups |= {f"past{number}": weights for number, weights in enumerate(self.past)}
        arrays = {f"{group}/{name}": each[name] for group, each in groups.items() for name in each}
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, allow_pickle=False, facts=json.dumps(facts), **arrays)
        draft.replace(path)

    @classmethod
    def resume(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as stored:
            facts = json.loads(stored["facts"].item())
            if facts["version"] not in (1, CHECKPOINT_VERSION):
                raise ValueError(f"it is of version {facts['version']}, not {CHECKPOINT_VERSION}")

            def group(prefix: str) -> Weights:
                names = [name for name in stored if name.startswith(f"{prefix}/")]
                return {name.partition("/")[2]: stored[name] for name in names}

            if facts["version"] == 1:  # its optimiser and past selves do not fit the wider layers
                recipe = Recipe(**facts["recipe"], tables=_TABLES_IN_VERSION_1)
                run = cls.begin(recipe, widened(group("weights")))
                facts["rounds_done"] = min(facts["rounds_done"], recipe.rounds)
            else:
                weights = group("weights")
                past = [group(f"past{number}") for number in range(facts["past"])]
                run = cls(Recipe(**facts["recipe"]), weights, Soap(weights), past)
                run.optimiser.state, run.optimiser.steps = group("optimiser"), facts["steps"]
        run.rounds_done, run.seconds = facts["rounds_done"], facts["seconds"]
        return run
