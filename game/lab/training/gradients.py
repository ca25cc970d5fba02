"""What to learn from experience: the losses of the player, its critic and its imitator."""

from typing import NamedTuple

import numpy as np

from game.bots.learned.boards import CLOCKWISE, Floats, Ints
from game.bots.learned.critic import POINTS_A_UNIT, Appraisal, appraise
from game.bots.learned.features import Decisions
from game.bots.learned.network import (
    QUICK,
    Activations,
    Weights,
    forward,
    log_probabilities,
    quick_layers,
)
from game.lab.training.layers import layer_gradient
from game.lab.training.selfplay import Experience, Lesson

# How far a return trusts what followed rather than the critic, at each of a seat's decisions.
TRACE = 0.6
# The weight of the critic's error for the deciding seat, and then for each of the others.
VALUE_WEIGHTS = np.array([1.0, 0.3, 0.3, 0.3], np.float32)
# Advantages count in units of this many points, about their standard deviation.
ADVANTAGE_UNIT = 4.0
# Scores are divided by this for imitation, so that second choices are learned too.
SOFTENING = 2.0
_NEGLIGIBLE = 1e-15


class Progress(NamedTuple):
    entropy: float
    surprise: float  # the root mean square advantage, in points


def gradients(weights: Weights, lesson: Lesson, entropy_bonus: float) -> tuple[Weights, Progress]:
    """The policy gradient and the critic's. The weights must be those that played."""
    decisions, active, experience, utility = lesson
    appraisal = appraise(weights, active.trunk, experience.hidden)
    values = experience.banked + POINTS_A_UNIT * appraisal.values
    advantage = returns(experience, values, utility) - values
    at_scores, entropy = policy_slope(lesson, advantage[:, 0] / ADVANTAGE_UNIT, entropy_bonus)
    at_values = -advantage * VALUE_WEIGHTS / POINTS_A_UNIT
    at_scores /= len(values)
    at_values /= len(values)
    critic, at_trunk = _critic_backward(weights, appraisal, at_values)
    player = _backward(weights, decisions, active, at_scores, at_trunk)
    return player | critic, Progress(entropy, float(np.sqrt(np.mean(advantage[:, 0] ** 2))))


def imitation_gradients(
    weights: Weights, decisions: Decisions, taught: Floats
) -> tuple[Weights, float]:
    """The quick network's gradients, and its divergence from the large one's scores."""
    layers, size = quick_layers(weights), len(decisions.table)
    active = forward(layers, decisions)
    own, right = (
        log_probabilities(each / SOFTENING, decisions.owner) for each in (active.scores, taught)
    )
    found = _backward(layers, decisions, active, (np.exp(own) - np.exp(right)) / SOFTENING / size)
    divergence = float(np.exp(right) @ (right - own)) / size
    return {QUICK + name: each for name, each in found.items()}, divergence


def returns(lesson: Experience, values: Floats, utility: Floats) -> Floats:
    """Lambda-returns along each seat's own decisions, for every seat clockwise from it."""
    ahead = utility[:, CLOCKWISE]
    found = np.empty_like(values)
    for moment in reversed(
        np.split(np.arange(len(values)), np.flatnonzero(np.diff(lesson.moment)) + 1)
    ):
        who = lesson.row[moment], lesson.seat[moment]
        found[moment] = ahead[who]
        ahead[who] = TRACE * found[moment] + (1 - TRACE) * values[moment]
    return found


def policy_slope(lesson: Lesson, advantage: Floats, bonus: float) -> tuple[Floats, float]:
    """The slope of the policy's loss at each option's score, and the mean entropy."""
    owner = lesson.decisions.owner
    logs = log_probabilities(lesson.active.scores, owner)
    chances = np.exp(logs)
    was_chosen = lesson.decisions.slots == lesson.experience.chosen[owner]
    entropy = -np.bincount(owner, chances * logs).astype(np.float32)
    slope = advantage[owner] * (chances - was_chosen) + bonus * chances * (logs + entropy[owner])
    return slope, float(entropy.mean())


def _critic_backward(
    weights: Weights, appraisal: Appraisal, at_values: Floats
) -> tuple[Weights, Floats]:
    """The critic's gradients, and the slope that it sends on to the trunk."""
    found: Weights = {}
    slope = _through(weights, found, "critic_value", appraisal.second, at_values)
    slope = _through(weights, found, "critic_second", appraisal.first, slope)
    width = weights["trunk"].shape[1]
    return found, _through(weights, found, "critic_first", appraisal.inputs, slope, width)


def _backward(
    weights: Weights,
    decisions: Decisions,
    active: Activations,
    at_scores: Floats,
    at_trunk: Floats | float = 0.0,
) -> Weights:
    """Carry the slope at the scores back to every layer of a player."""
    # A move that is all but ruled out has a slope so tiny that processors are slow to multiply it.
    at_scores = np.where(abs(at_scores) < _NEGLIGIBLE, 0, at_scores)
    found = {"score": active.blend.T @ at_scores[:, None]}
    slope = at_scores[:, None] * weights["score"].T
    slope *= active.blend > 0
    slope = _through(weights, found, "blend", active.card, slope)
    found["card"] = decisions.cards.T @ slope
    slope = _through(weights, found, "context", active.trunk, _sum_by_owner(slope, decisions.owner))
    slope = _through(weights, found, "trunk", active.first, slope + at_trunk)
    found["first"] = layer_gradient(decisions.table, slope)
    return found


def _through(
    weights: Weights,
    found: Weights,
    name: str,
    inputs: Floats,
    slope: Floats,
    width: int | None = None,
) -> Floats:
    """Note a layer's gradient, and give the slope before the rectifier that feeds it."""
    found[name] = layer_gradient(inputs, slope)
    before = slope @ weights[name][:-1][:width].T
    before *= inputs[:, :width] > 0
    return before


def _sum_by_owner(values: Floats, owner: Ints) -> Floats:
    """Sum each decision's rows. This is several times as fast as `np.add.reduceat`."""
    sizes = np.bincount(owner)
    starts = np.cumsum(sizes) - sizes
    sums = np.empty((len(sizes), values.shape[1]), values.dtype)
    for size in np.unique(sizes):
        alike = np.flatnonzero(sizes == size)
        sums[alike] = values.take(starts[alike] + np.arange(size)[:, None], axis=0).sum(axis=0)
    return sums
