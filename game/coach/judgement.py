"""What the coach concludes about a decision, and its stored form."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from game.coach.measure import POINTS_A_MATCH
from game.coach.reason import NO_REASON, Reason
from game.coach.stored_reasons import dump_reason, parse_reason
from game.coach.wording import DEFAULT_NAMES, Names, english
from game.engine import NO_CARDS, Cards, NotationError, cards, format_cards, parse_seat

FORMAT_VERSION = 2  # version 1 held the reason as English, and no names

# The least cost, in classic points, of each kind of error. The queen is two blunders and a half.
INACCURACY, MISTAKE, BLUNDER = 0.75, 2.0, 5.0


class Verdict(StrEnum):
    BEST = "best"  # nothing did better
    FINE = "fine"  # what did better was close, or may have been lucky
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self not in (Verdict.BEST, Verdict.FINE)


def verdict_for(cost: float, noise: float, scale: float = 1.0) -> Verdict:
    if cost == 0:
        return Verdict.BEST
    if cost <= noise or cost < INACCURACY * scale:
        return Verdict.FINE
    if cost < MISTAKE * scale:
        return Verdict.INACCURACY
    return Verdict.MISTAKE if cost < BLUNDER * scale else Verdict.BLUNDER


@dataclass(frozen=True, slots=True)
class Alternative:
    cards: Cards  # three for a pass, otherwise one
    points: float  # expected for the whole deal, as `counted_points` counts them
    equals: Cards = NO_CARDS  # other cards that would have done just the same
    chance: float | None = None  # of winning the match, from 0 to 1, when that is the measure


@dataclass(frozen=True, slots=True)
class Judgement:
    play_count: int  # of the decision
    chosen: Cards
    alternatives: tuple[Alternative, ...]  # best first, the player's choice among them
    cost: float  # expected points above the best alternative, or the worth of `chance_lost`
    noise: float  # how much of the cost could be the luck of the sample
    verdict: Verdict
    reason: str  # `why` in English
    samples: int  # deals over which the choice and the best were compared
    # Why `best` is better than `rival`, or that there is little between them.
    why: Reason = field(default=NO_REASON, compare=False)
    names: Names = field(default_factory=dict, compare=False)  # of the seats in `reason`
    rival: Cards = NO_CARDS  # the player's choice, or the most tempting other if that was the best
    stakes: float = 0.0  # between the best and the worst alternative, in the units of `cost`
    scale: float = 1.0  # how many of those units weigh as much as a classic point

    @property
    def for_the_match(self) -> bool:
        """Whether the alternatives are ranked by their `chance`, and not by their `points`."""
        return self.best.chance is not None

    @property
    def chance_lost(self) -> float:
        """The cost as a chance of winning the match, from 0 to 1, if `for_the_match`."""
        return self.cost / POINTS_A_MATCH

    @property
    def best(self) -> Alternative:
        return self.alternatives[0]


def dump_judgement(judgement: Judgement) -> dict[str, Any]:
    why, names = judgement.why, judgement.names
    if judgement.reason != english(why, {**DEFAULT_NAMES, **names}):  # the caller's own words
        why, names = Reason(text=judgement.reason), {}
    return {
        "version": FORMAT_VERSION,
        "play_count": judgement.play_count,
        "chosen": format_cards(judgement.chosen),
        "alternatives": [
            [format_cards(each.cards), each.points, format_cards(each.equals), each.chance]
            for each in judgement.alternatives
        ],
        "cost": judgement.cost,
        "noise": judgement.noise,
        "verdict": judgement.verdict.value,
        "reason": dump_reason(why),
        "names": {seat.letter: name for seat, name in names.items()},
        "samples": judgement.samples,
        "rival": format_cards(judgement.rival),
        "stakes": judgement.stakes,
    } | ({} if judgement.scale == 1 else {"scale": judgement.scale})


def parse_judgement(data: Any) -> Judgement:
    """Read what `dump_judgement` wrote, in any version. Raises NotationError for anything else."""
    try:
        if data["version"] not in (1, FORMAT_VERSION) or not data["alternatives"]:
            raise ValueError
        why = parse_reason(data["reason"])
        names = {parse_seat(seat): str(name) for seat, name in data.get("names", {}).items()}
        return Judgement(
            play_count=int(data["play_count"]),
            chosen=cards(data["chosen"]),
            alternatives=tuple(_parse_alternative(*each) for each in data["alternatives"]),
            cost=float(data["cost"]),
            noise=float(data["noise"]),
            verdict=Verdict(data["verdict"]),
            reason=english(why, {**DEFAULT_NAMES, **names}),
            samples=int(data["samples"]),
            why=why,
            names=names,
            rival=cards(data.get("rival", "")),
            stakes=float(data.get("stakes", 0)),
            scale=max(1.0, float(data.get("scale", 1))),
        )
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise NotationError(f"this is not a judgement of version 1 or {FORMAT_VERSION}") from None


def _parse_alternative(move: str, points: float, equals: str, chance: Any = None) -> Alternative:
    return Alternative(
        cards(move), float(points), cards(equals), None if chance is None else float(chance)
    )
