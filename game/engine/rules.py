"""The variant and the house rules: chosen before a match and fixed for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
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

# By the key that forms, saves, links and the protocol use. The first choice is the standard one.
RULE_CHOICES: dict[str, tuple[Any, ...]] = {
    "game": tuple(Variant),
    "target": (100, 50, 150),
    "passing": tuple(PassCycle),
    "jack_of_diamonds": (False, True),
    "queen_breaks_hearts": (False, True),
    "first_trick_points": (False, True),
    "moon": tuple(Moon),
}
_FIELDS = {key: "variant" if key == "game" else key for key in RULE_CHOICES}
_HEARTS_AND_QUEEN = HEARTS | {QUEEN_OF_SPADES}


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 100  # before the variant's scale: see `match_end`
    passing: PassCycle = PassCycle.STANDARD
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    moon: Moon = Moon.ADD
    variant: Variant = Variant.CLASSIC

    @property
    def match_end(self) -> int:
        """The total that ends the match."""
        return self.target * self.variant.scale

    @property
    def card_points(self) -> Mapping[Card, int]:
        """What each card that counts is worth to its taker."""
        return self.variant.with_jack if self.jack_of_diamonds else self.variant.penalties

    def with_choices(self, choices: Mapping[str, Any]) -> "Rules":
        """These rules with some changed. Keys and values are those of `RULE_CHOICES`."""
        return replace(self, **{_FIELDS[key]: value for key, value in choices.items()})

    def passing_for(self, deal_number: int) -> Passing:
        """The direction of a deal, counting from 1."""
        cycle = _CYCLES[self.passing]
        return cycle[(deal_number - 1) % len(cycle)]

    @property
    def heart_breakers(self) -> Cards:
        """The cards that, once played, allow hearts to be led."""
        return _HEARTS_AND_QUEEN if self.queen_breaks_hearts else HEARTS

    @property
    def has_standard_scoring(self) -> bool:
        """Whether a final total can be compared with one from the standard game."""
        is_plain = self.target == 100 and not self.jack_of_diamonds and self.moon is Moon.ADD
        return is_plain and self.variant is Variant.CLASSIC


STANDARD_RULES = Rules()


def dump_rules(rules: Rules) -> dict[str, Any]:
    """The departures from the standard game, ready for JSON."""
    chosen = {key: getattr(rules, field) for key, field in _FIELDS.items()}
    return {key: value for key, value in chosen.items() if value != RULE_CHOICES[key][0]}


def parse_rules(data: object) -> Rules:
    """Read the game and house rules from a JSON object. A rule that is left out is standard.

    >>> parse_rules({"target": 50, "moon": "smart"}).target
    50
    """
    if not isinstance(data, dict):
        raise NotationError("rules must be an object")
    return STANDARD_RULES.with_choices({key: _parse_choice(key, data[key]) for key in data})


def _parse_choice(name: str, value: object) -> Any:
    choices = RULE_CHOICES.get(name)
    if choices is None:
        raise NotationError(f"{str(name)[:30]!r} is not a house rule")
    for choice in choices:
        # The type matters because 1 == True and 100.0 == 100.
        if choice == value and (isinstance(value, str) or type(choice) is type(value)):
            return choice
    allowed = ", ".join(str(choice).lower() for choice in choices)
    raise NotationError(f"{name} must be one of: {allowed}")
