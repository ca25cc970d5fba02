"""The choices that come before a match."""

from dataclasses import dataclass

from game.bots import LEVELS, Level
from game.engine import Rules
from game.web.moves import form_value
from game.web.presenters.words import RULE_WORDS
from game.words import gettext


@dataclass(frozen=True, slots=True)
class RuleChoice:
    name: str
    title: str
    values: list[tuple[str, str, bool]]  # form value, label, whether it is in force


@dataclass(frozen=True, slots=True)
class MatchSetup:
    levels: list[Level]
    level: str
    rules: list[RuleChoice]


def present_setup(rules: Rules, level: str, chosen: str = "") -> MatchSetup:
    """`chosen` is a level that was ticked on the table, but not yet dealt with."""
    level = chosen if chosen in LEVELS else level
    return MatchSetup(list(LEVELS.values()), level, present_rules(rules))


def present_rules(rules: Rules) -> list[RuleChoice]:
    return [
        RuleChoice(
            name,
            gettext(title),
            [
                (form_value(value), gettext(label), value == getattr(rules, name))
                for value, (label, _) in values.items()
            ],
        )
        for name, (title, values) in RULE_WORDS.items()
    ]
