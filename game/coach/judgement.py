"""What the coach concludes about a decision, and its stored form."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from game.coach.reason import NO_REASON, Reason
from game.coach.stored_reasons import dump_reason, parse_reason
from game.coach.wording import DEFAULT_NAMES, Names, english
from game.engine import NO_CARDS, Cards, NotationError, cards, format_cards, parse_seat

FORMAT_VERSION = 2  # version 1 held the reason as English, and no names

# The least cost, in points, of each kind of error. The queen is two blunders and a half.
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


@dataclass(frozen=True, slots=True)
class Alternative:
    cards: Cards  # three for a pass, otherwise one
    points: float  # expected for the whole deal, as `counted_points` counts them
    equals: Cards = NO_CARDS  # other cards that would have done just the same


@dataclass(frozen=True, slots=True)
class Judgement:
    play_count: int  # of the decision
    chosen: Cards
    alternatives: tuple[Alternative, ...]  # best first, the player's choice among them
    cost: float  # expected points above the best alternative
    noise: float  # how much of the cost could be the luck of the sample
    verdict: Verdict
    reason: str  # `why` in English
    samples: int  # deals over which the choice and the best were compared
    # For the best alternative after an error, else for the choice or empty.
    why: Reason = field(default=NO_REASON, compare=False)
    names: Names = field(default_factory=dict, compare=False)  # of the seats in `reason`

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
            [format_cards(each.cards), each.points, format_cards(each.equals)]
            for each in judgement.alternatives
        ],
        "cost": judgement.cost,
        "noise": judgement.noise,
        "verdict": judgement.verdict.value,
        "reason": dump_reason(why),
        "names": {seat.letter: name for seat, name in names.items()},
        "samples": judgement.samples,
    }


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
            alternatives=tuple(
                Alternative(cards(choice), float(points), cards(equals))
                for choice, points, equals in data["alternatives"]
            ),
            cost=float(data["cost"]),
            noise=float(data["noise"]),
            verdict=Verdict(data["verdict"]),
            reason=english(why, {**DEFAULT_NAMES, **names}),
            samples=int(data["samples"]),
            why=why,
            names=names,
        )
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise NotationError(f"this is not a judgement of version 1 or {FORMAT_VERSION}") from None
