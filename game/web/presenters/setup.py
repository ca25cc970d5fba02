"""The choices that come before a match."""

from dataclasses import dataclass

from game.bots import LEVELS, Level
from game.engine import Rules
from game.table.game import Game
from game.web.acting import remembered_setup
from game.web.moves import form_value
from game.web.presenters.words import RULE_WORDS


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
    is_under_way: bool


def present_setup(last: Game | None, chosen_level: str = "") -> MatchSetup:
    rules, level = remembered_setup(last)
    if chosen_level in LEVELS:
        level = chosen_level
    is_under_way = last is not None and not last.is_over
    return MatchSetup(list(LEVELS.values()), level, present_rules(rules), is_under_way)


def present_rules(rules: Rules) -> list[RuleChoice]:
    return [
        RuleChoice(
            name,
            title,
            [
                (form_value(value), label, value == getattr(rules, name))
                for value, (label, _) in values.items()
            ],
        )
        for name, (title, values) in RULE_WORDS.items()
    ]
