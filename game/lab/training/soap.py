"""SOAP (Vyas and others, 2024): Adam, run in the eigenvectors of each layer's gradients."""

import numpy as np

from game.bots.learned.boards import Floats
from game.bots.learned.network import Weights

MOMENTUM = 0.9
VARIANCE_MEMORY = 0.99
STEPS_A_BASIS = 40
_TINY = 1e-12


class Soap:
    """Its state is a count and one dictionary of arrays, so that a run can be saved and resumed."""

    def __init__(self, weights: Weights) -> None:
        self.state: Weights = {}
        self.steps = 0
        for name, layer in weights.items():
            self.state[f"{name}.mean"] = np.zeros_like(layer)
            self.state[f"{name}.square"] = np.zeros_like(layer)
            for side, size in zip(("rows", "columns"), layer.shape, strict=True):
                self.state[f"{name}.{side}"] = np.zeros((size, size), np.float32)
                self.state[f"{name}.{side}.basis"] = np.eye(size, dtype=np.float32)

    def step(self, weights: Weights, gradients: Weights, rates: dict[str, float]) -> None:
        """Move the weights in place, each layer at its own rate."""
        self.steps = number = self.steps + 1
        correction = (1 - VARIANCE_MEMORY**number) ** 0.5 / (1 - MOMENTUM**number)
        for name, gradient in gradients.items():
            if number % 2:  # they change slowly, and cost a third of a step
                _blend(self.state[f"{name}.rows"], gradient @ gradient.T, VARIANCE_MEMORY)
                _blend(self.state[f"{name}.columns"], gradient.T @ gradient, VARIANCE_MEMORY)
            if number % STEPS_A_BASIS == 1 or number in (3, 7, 15):
                self._turn(name)
            left, right = self._bases(name)
            turned = left.T @ gradient @ right
            mean = _blend(self.state[f"{name}.mean"], turned, MOMENTUM)
            square = _blend(self.state[f"{name}.square"], turned**2, VARIANCE_MEMORY)
            move = mean / np.sqrt(square + _TINY)
            weights[name] -= rates[name] * correction * (left @ move @ right.T)

    def _bases(self, name: str) -> tuple[Floats, Floats]:
        return self.state[f"{name}.rows.basis"], self.state[f"{name}.columns.basis"]

    def _turn(self, name: str) -> None:
        """Find fresh eigenvectors, and carry the running averages over to them."""
        old_left, old_right = self._bases(name)
        for side in ("rows", "columns"):
            self.state[f"{name}.{side}.basis"] = np.linalg.eigh(self.state[f"{name}.{side}"])[1]
        left, right = self._bases(name)
        left, right = left.T @ old_left, old_right.T @ right
        self.state[f"{name}.mean"] = left @ self.state[f"{name}.mean"] @ right
        self.state[f"{name}.square"] = left**2 @ self.state[f"{name}.square"] @ right**2


def _blend(average: Floats, latest: Floats, memory: float) -> Floats:
    average *= memory
    average += (1 - memory) * latest
    return average
