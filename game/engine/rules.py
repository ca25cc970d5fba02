"""The game and the house rules: chosen before a match and fixed for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.engine.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from game.engine.errors import NotationError
from game.engine.seats import Passing
from game.engine.variants import Variant


class PassCycle(StrEnum):
    STANDARD = "standard"
    NO_HOLD = "no-hold"
    NEVER = "never"


class Moon(StrEnum):
    ADD = "add"  # the others each take what a deal holds
    SUBTRACT = "subtract"  # the shooter sheds it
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
_GAME = {"game": tuple(Variant)}
_HEARTS_AND_QUEEN = HEARTS | {QUEEN_OF_SPADES}


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 100  # before the game's scale: see `match_end`
    passing: PassCycle = PassCycle.STANDARD
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    moon: Moon = Moon.ADD
    game: Variant = Variant.CLASSIC

    @property
    def match_end(self) -> int:
        """The total that ends the match."""
        return self.target * self.game.scale

    @property
    def card_points(self) -> Mapping[Card, int]:
        """What each card that counts is worth to its taker."""
        return self.game.with_jack if self.jack_of_diamonds else self.game.penalties

    def passing_for(self, deal_number: int) -> Passing:
        """The direction of a deal, counting from 1."""
        cycle = _CYCLES[self.passing]
        return cycle[(deal_number - 1) % len(cycle)]

    @property
    def heart_breakers(self) -> Cards:
        """The cards whose fall allows hearts to be led."""
        return _HEARTS_AND_QUEEN if self.queen_breaks_hearts else HEARTS

    @property
    def has_standard_scoring(self) -> bool:
        """Whether a final total can be compared with one from the standard game."""
        is_plain = self.target == 100 and not self.jack_of_diamonds and self.moon is Moon.ADD
        return is_plain and self.game is Variant.CLASSIC


STANDARD_RULES = Rules()


def all_choices() -> dict[str, tuple[Any, ...]]:
    """The game, then the house rules."""
    return _GAME | RULE_CHOICES


def dump_rules(rules: Rules) -> dict[str, Any]:
    """The departures from the standard game, ready for JSON."""
    standard = {name: choices[0] for name, choices in all_choices().items()}
    return {name: chosen for name in standard if (chosen := getattr(rules, name)) != standard[name]}


def parse_rules(data: object) -> Rules:
    """Read the game and house rules from a JSON object. A rule that is left out is standard.

    >>> parse_rules({"target": 50, "moon": "smart"}).target
    50
    """
    if not isinstance(data, dict):
        raise NotationError("rules must be an object")
    return Rules(**{name: _parse_choice(name, value) for name, value in data.items()})


def _parse_choice(name: str, value: object) -> Any:
    choices = all_choices().get(name)
    if choices is None:
        raise NotationError(f"{str(name)[:30]!r} is not a house rule")
    for choice in choices:
        # The type matters because 1 == True and 100.0 == 100.
        if choice == value and (isinstance(value, str) or type(choice) is type(value)):
            return choice
    allowed = ", ".join(str(choice).lower() for choice in choices)
    raise NotationError(f"{name} must be one of: {allowed}")
