"""What to learn from experience: the PPO loss, the critic's loss, and their gradients."""

from typing import NamedTuple

import numpy as np

from game.bots.learned.boards import CLOCKWISE, Floats, Ints
from game.bots.learned.critic import POINTS_A_UNIT, Appraisal, appraise
from game.bots.learned.features import Decisions
from game.bots.learned.network import Activations, Weights, forward, log_probabilities
from game.lab.training.selfplay import Experience

CLIP = 0.2
# How far a return trusts what followed rather than the critic, at each of a seat's decisions.
TRACE = 0.6
# The weight of the critic's error for the deciding seat, and then for each of the others.
VALUE_WEIGHTS = np.array([1.0, 0.3, 0.3, 0.3], np.float32)
# Advantages count in units of this many points, about their standard deviation.
ADVANTAGE_UNIT = 4.0


class Progress(NamedTuple):
    entropy: float
    surprise: float  # the root mean square advantage, in points


def gradients(
    weights: Weights, lesson: Experience, utility: Floats, entropy_bonus: float
) -> tuple[Weights, Progress]:
    decisions = lesson.decisions()
    active = forward(weights, decisions)
    appraisal = appraise(weights, active.trunk, lesson.hidden)
    values = lesson.banked + POINTS_A_UNIT * appraisal.values
    advantage = returns(lesson, values, utility) - values
    at_scores, entropy = policy_slope(
        active.scores, decisions, lesson, advantage[:, 0] / ADVANTAGE_UNIT, entropy_bonus
    )
    at_values = -advantage * VALUE_WEIGHTS / POINTS_A_UNIT
    at_scores /= len(values)
    at_values /= len(values)
    found = backward(weights, decisions, active, appraisal, at_scores, at_values)
    return found, Progress(entropy, float(np.sqrt(np.mean(advantage[:, 0] ** 2))))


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


def policy_slope(
    scores: Floats, decisions: Decisions, lesson: Experience, advantage: Floats, bonus: float
) -> tuple[Floats, float]:
    """The slope of the clipped PPO loss at each option's score, and the mean entropy."""
    owner = decisions.owner
    logs = log_probabilities(scores, owner)
    chances = np.exp(logs)
    was_chosen = decisions.slots == lesson.chosen[owner]
    ratio = np.exp(logs[was_chosen] - lesson.log_probability)
    is_clipped = np.where(advantage > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
    push = advantage * ratio * ~is_clipped
    entropy = -np.bincount(owner, chances * logs).astype(np.float32)
    slope = push[owner] * (chances - was_chosen) + bonus * chances * (logs + entropy[owner])
    return slope, float(entropy.mean())


def backward(
    weights: Weights,
    decisions: Decisions,
    active: Activations,
    appraisal: Appraisal,
    at_scores: Floats,
    at_values: Floats,
) -> Weights:
    """Carry the slopes at the outputs back to every layer."""
    found: Weights = {}

    def through(name: str, inputs: Floats, slope: Floats, width: int | None = None) -> Floats:
        """Note a layer's gradient, and give the slope before the rectifier that feeds it."""
        found[name] = layer_gradient(inputs, slope)
        before = slope @ weights[name][:-1][:width].T
        before *= inputs[:, :width] > 0
        return before

    slope = through("critic_value", appraisal.second, at_values)
    slope = through("critic_second", appraisal.first, slope)
    at_trunk = through("critic_first", appraisal.inputs, slope, active.trunk.shape[1])

    found["score"] = active.blend.T @ at_scores[:, None]
    slope = at_scores[:, None] * weights["score"].T
    slope *= active.blend > 0
    slope = through("blend", active.card, slope)
    found["card"] = decisions.cards.T @ slope
    at_trunk += through("context", active.trunk, _sum_by_owner(slope, decisions.owner))

    slope = through("trunk", active.first, at_trunk)
    found["first"] = layer_gradient(decisions.table, slope)
    return found


def layer_gradient(inputs: Floats, slope: Floats) -> Floats:
    return np.vstack([inputs.T @ slope, np.ones(len(slope), slope.dtype) @ slope])


def _sum_by_owner(values: Floats, owner: Ints) -> Floats:
    """Sum each decision's rows. This is several times as fast as `np.add.reduceat`."""
    sizes = np.bincount(owner)
    starts = np.cumsum(sizes) - sizes
    sums = np.empty((len(sizes), values.shape[1]), values.dtype)
    for size in np.unique(sizes):
        alike = np.flatnonzero(sizes == size)
        sums[alike] = values.take(starts[alike] + np.arange(size)[:, None], axis=0).sum(axis=0)
    return sums
