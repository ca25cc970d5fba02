"""A training run: its recipe, its rounds of play and learning, and its checkpoint."""

import json
import time
from dataclasses import asdict, dataclass
from math import ceil
from pathlib import Path
from typing import Self

import numpy as np

from game.bots.learned.network import Weights
from game.bots.learned.policy import Policy, network_player
from game.lab.training.deals import training_deals
from game.lab.training.gradients import gradients
from game.lab.training.inference import belief_gradients, puzzles_from
from game.lab.training.layers import first_belief, first_weights
from game.lab.training.selfplay import SelfPlay
from game.lab.training.soap import Soap
from game.lab.training.styles import ducker, shooter

CHECKPOINT_VERSION = 1

# Usual values for PPO and SOAP, not tuned further.
DEALS_A_ROUND = 512
STEPS_A_ROUND = 4
LEARNING_RATE = 4e-3
WARM_UP_STEPS = 20
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.05, 0.008
WEIGHT_DECAY = 0.03
PAST_SELVES = 16  # kept at even intervals through the run
PLAYING_TO_GUESSING = 16  # the lengths of the two stages, as a ratio
SEQUEL_VIGOUR = 0.5  # a sequel joins the schedule of rates and bonuses half way down


@dataclass(frozen=True)
class Recipe:
    seed: int
    deals: int  # of the first stage
    is_sequel: bool = False  # it starts from the weights of an earlier run

    @property
    def playing_rounds(self) -> int:
        return ceil(self.deals / DEALS_A_ROUND)

    @property
    def guessing_rounds(self) -> int:
        return ceil(self.playing_rounds / PLAYING_TO_GUESSING)

    @property
    def rounds(self) -> int:
        return self.playing_rounds + self.guessing_rounds


DEFAULT_RECIPE = Recipe(seed=1, deals=2_000_000)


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
            if any(np.shape(earlier.get(name, ())) != weights[name].shape for name in weights):
                raise ValueError("its layers do not fit this network")
            # The belief is left behind, because it reads the trunk that is about to change.
            weights = {name: earlier[name].copy() for name in weights}
        return cls(recipe, weights, Soap(weights), [])

    @property
    def is_finished(self) -> bool:
        return self.rounds_done >= self.recipe.rounds

    def train_round(self) -> dict[str, float]:
        """Play a round and learn from it. Gives figures by which to follow the progress."""
        started = time.process_time()
        rng = np.random.default_rng([self.recipe.seed, self.rounds_done + 1])
        is_playing = self.rounds_done < self.recipe.playing_rounds
        progress = self._learn_to_play(rng) if is_playing else self._learn_to_guess(rng)
        self.rounds_done += 1
        self.seconds += time.process_time() - started
        return progress

    def _learn_to_play(self, rng: np.random.Generator) -> dict[str, float]:
        remaining = 1 - self.rounds_done / self.recipe.playing_rounds
        vigour = remaining * (SEQUEL_VIGOUR if self.recipe.is_sequel else 1)
        bonus = LAST_ENTROPY_BONUS + vigour * (FIRST_ENTROPY_BONUS - LAST_ENTROPY_BONUS)
        if len(self.past) <= PAST_SELVES * (1 - remaining):
            self.past.append({name: layer.copy() for name, layer in self.weights.items()})
        played = SelfPlay(self.weights, self._partner(rng), training_deals(DEALS_A_ROUND, rng), rng)
        first_step = self.rounds_done * STEPS_A_ROUND + 1
        for step, lesson in enumerate(played.lessons(DEALS_A_ROUND // STEPS_A_ROUND), first_step):
            found, progress = gradients(self.weights, lesson, played.utility, bonus)
            rate = LEARNING_RATE * vigour * min(step / WARM_UP_STEPS, 1)
            self.optimiser.step(self.weights, found, rate, step)
            for layer in self.weights.values():
                layer *= 1 - rate * WEIGHT_DECAY
        return progress._asdict()

    def _learn_to_guess(self, rng: np.random.Generator) -> dict[str, float]:
        done = self.rounds_done - self.recipe.playing_rounds
        if done == 0:
            belief = first_belief(rng)
            self.weights |= belief
            self.optimiser = Soap(belief)
        remaining = 1 - done / self.recipe.guessing_rounds
        partner, deals = self._partner(rng), training_deals(DEALS_A_ROUND, rng)
        parts = puzzles_from(self.weights, partner, deals, rng).parts(STEPS_A_ROUND, rng)
        for step, puzzles in enumerate(parts, done * STEPS_A_ROUND + 1):
            found, loss = belief_gradients(self.weights, puzzles)
            rate = LEARNING_RATE * remaining * min(step / WARM_UP_STEPS, 1)
            self.optimiser.step(self.weights, found, rate, step)
        return {"loss": loss}

    def _partner(self, rng: np.random.Generator) -> Policy:
        """Half of the rounds spar with a past self, and the rest with a rule-based style."""
        past_self = network_player(
            self.past[rng.integers(min(len(self.past) - 1, 1), len(self.past))]
        )
        return (past_self, ducker, past_self, shooter)[self.rounds_done % 4]

    def save(self, path: Path) -> None:
        """Write a checkpoint. An interruption leaves the previous one whole."""
        facts = {
            "version": CHECKPOINT_VERSION,
            "recipe": asdict(self.recipe),
            "rounds_done": self.rounds_done,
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
            if facts["version"] != CHECKPOINT_VERSION:
                raise ValueError(f"it is of version {facts['version']}, not {CHECKPOINT_VERSION}")

            def group(prefix: str) -> Weights:
                names = [name for name in stored if name.startswith(f"{prefix}/")]
                return {name.partition("/")[2]: stored[name] for name in names}

            weights = group("weights")
            optimiser = Soap(weights)
            optimiser.state = group("optimiser")
            past = [group(f"past{number}") for number in range(facts["past"])]
        recipe = Recipe(**facts["recipe"])
        return cls(recipe, weights, optimiser, past, facts["rounds_done"], facts["seconds"])
