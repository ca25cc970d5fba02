"""House rules: chosen before a match and fixed for it. The defaults are the standard game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.engine.cards import HEARTS, PENALTY_CARDS, Cards
from game.engine.errors import NotationError
from game.engine.seats import Passing


class PassCycle(StrEnum):
    STANDARD = "standard"
    NO_HOLD = "no-hold"
    NEVER = "never"


class Moon(StrEnum):
    ADD = "add"  # the others take 26 each
    SUBTRACT = "subtract"  # the shooter sheds 26
    SMART = "smart"  # add, unless that would end the match with the shooter losing


_CYCLES = {
    PassCycle.STANDARD: (Passing.LEFT, Passing.RIGHT, Passing.ACROSS, Passing.HOLD),
    PassCycle.NO_HOLD: (Passing.LEFT, Passing.RIGHT, Passing.ACROSS),
    PassCycle.NEVER: (Passing.HOLD,),
}

# The first choice of each rule is the standard one.
RULE_CHOICES: dict[str, tuple[Any, ...]] = {
    "target": (100, 50, 150),
    "passing": tuple(PassCycle),
    "jack_of_diamonds": (False, True),
    "queen_breaks_hearts": (False, True),
    "first_trick_points": (False, True),
    "moon": tuple(Moon),
}


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 100
    passing: PassCycle = PassCycle.STANDARD
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    moon: Moon = Moon.ADD

    def passing_for(self, deal_number: int) -> Passing:
        """The direction of a deal, counting from 1."""
        cycle = _CYCLES[self.passing]
        return cycle[(deal_number - 1) % len(cycle)]

    @property
    def heart_breakers(self) -> Cards:
        """The cards whose fall allows hearts to be led."""
        return PENALTY_CARDS if self.queen_breaks_hearts else HEARTS

    @property
    def has_standard_scoring(self) -> bool:
        """Whether a final total can be compared with one from the standard game."""
        return self.target == 100 and not self.jack_of_diamonds and self.moon is Moon.ADD


STANDARD_RULES = Rules()


def dump_rules(rules: Rules) -> dict[str, Any]:
    """The departures from the standard game, ready for JSON."""
    chosen = {name: getattr(rules, name) for name in RULE_CHOICES}
    return {name: value for name, value in chosen.items() if value != RULE_CHOICES[name][0]}


def parse_rules(data: object) -> Rules:
    """Read house rules from a JSON object. A rule that is left out is standard.

    >>> parse_rules({"target": 50, "moon": "smart"}).target
    50
    """
    if not isinstance(data, dict):
        raise NotationError("rules must be an object")
    return Rules(**{name: _parse_choice(name, value) for name, value in data.items()})


def _parse_choice(name: str, value: object) -> Any:
    if name not in RULE_CHOICES:
        raise NotationError(f"{str(name)[:30]!r} is not a house rule")
    for choice in RULE_CHOICES[name]:
        # The type matters because 1 == True and 100.0 == 100.
        if choice == value and (isinstance(value, str) or type(choice) is type(value)):
            return choice
    allowed = ", ".join(str(choice).lower() for choice in RULE_CHOICES[name])
    raise NotationError(f"{name} must be one of: {allowed}")
