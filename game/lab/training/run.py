"""A training run: its recipe, its rounds of play and learning, and its checkpoint."""

import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.critic import encode_hidden
from game.bots.learned.features import encode
from game.bots.learned.network import Weights
from game.bots.learned.policy import Player, network_player
from game.lab.training.deals import training_deals
from game.lab.training.gradients import Progress, gradients
from game.lab.training.selfplay import SelfPlay
from game.lab.training.soap import Soap
from game.lab.training.styles import ducker, shooter

CHECKPOINT_VERSION = 1

# Usual values for PPO and SOAP, not tuned further.
DEALS_A_ROUND = 512
DEALS_A_STEP = 128
LEARNING_RATE = 4e-3
WARM_UP_STEPS = 20
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.05, 0.008
WEIGHT_DECAY = 0.03
PAST_SELVES = 16  # kept at even intervals through the run

TRUNK_WIDTHS = 224, 160
CARD_WIDTHS = 96, 48
CRITIC_WIDTHS = 128, 64


@dataclass(frozen=True)
class Recipe:
    seed: int
    deals: int

    @property
    def rounds(self) -> int:
        return -(-self.deals // DEALS_A_ROUND)


SHIPPED_RECIPE = Recipe(seed=1, deals=4_000_000)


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
    def begin(cls, recipe: Recipe) -> Self:
        weights = first_weights(np.random.default_rng(recipe.seed))
        return cls(recipe, weights, Soap(weights), [])

    @property
    def is_finished(self) -> bool:
        return self.rounds_done >= self.recipe.rounds

    def train_round(self) -> Progress:
        started = time.process_time()
        rng = np.random.default_rng([self.recipe.seed, self.rounds_done + 1])
        remaining = 1 - self.rounds_done / self.recipe.rounds
        bonus = LAST_ENTROPY_BONUS + remaining * (FIRST_ENTROPY_BONUS - LAST_ENTROPY_BONUS)
        if len(self.past) <= PAST_SELVES * (1 - remaining):
            self.past.append({name: layer.copy() for name, layer in self.weights.items()})
        played = SelfPlay(self.weights, self._partner(rng), training_deals(DEALS_A_ROUND, rng), rng)
        first_step = self.rounds_done * (DEALS_A_ROUND // DEALS_A_STEP) + 1
        for step, lesson in enumerate(played.lessons(DEALS_A_STEP), first_step):
            found, progress = gradients(self.weights, lesson, played.utility, bonus)
            rate = LEARNING_RATE * remaining * min(step / WARM_UP_STEPS, 1)
            self.optimiser.step(self.weights, found, rate, step)
            for layer in self.weights.values():
                layer *= 1 - rate * WEIGHT_DECAY
        self.rounds_done += 1
        self.seconds += time.process_time() - started
        return progress

    def _partner(self, rng: np.random.Generator) -> Player:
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


def first_weights(rng: np.random.Generator) -> Weights:
    """Random layers, sized to fit the encoder. The outputs start near zero."""
    table, card, hidden = _input_widths(training_deals(1, rng))

    def layer(inputs: int, outputs: int, gain: float = 2**0.5) -> np.ndarray:
        matrix = rng.normal(0, gain / inputs**0.5, (inputs, outputs))
        return np.vstack([matrix, np.zeros(outputs)], dtype=np.float32)

    return {
        "first": layer(table, TRUNK_WIDTHS[0]),
        "trunk": layer(*TRUNK_WIDTHS),
        "context": layer(TRUNK_WIDTHS[1], CARD_WIDTHS[0], gain=1),
        "card": layer(card, CARD_WIDTHS[0])[:-1],  # shares the bias of "context"
        "blend": layer(*CARD_WIDTHS),
        "score": layer(CARD_WIDTHS[1], 1, gain=0.1)[:-1],  # a softmax ignores a bias
        "critic_first": layer(TRUNK_WIDTHS[1] + hidden, CRITIC_WIDTHS[0]),
        "critic_second": layer(*CRITIC_WIDTHS),
        "critic_value": layer(CRITIC_WIDTHS[1], 4, gain=0.1),
    }


def _input_widths(batch: Batch) -> tuple[int, int, int]:
    first = np.zeros(1, np.int64)
    decisions = encode(batch, first, first, batch.hands[first, first])
    hidden = encode_hidden(batch, first, first)
    return decisions.table.shape[1], decisions.cards.shape[1], hidden.shape[1]
