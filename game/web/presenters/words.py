"""Figures, and the names of the house rules."""

from game.engine import Card, Moon, PassCycle, Rules
from game.words import gettext, gettext_noop, ngettext

# Each house rule's title, and for each value: its label, and its short name at the table.
RULE_WORDS: dict[str, tuple[str, dict[object, tuple[str, str]]]] = {
    "target": (gettext_noop("Match ends at"), {50: ("50", ""), 100: ("100", ""), 150: ("150", "")}),
    "passing": (
        gettext_noop("Passing"),
        {
            PassCycle.STANDARD: (gettext_noop("Left, right, across, hold"), ""),
            PassCycle.NO_HOLD: (gettext_noop("Left, right, across"), gettext_noop("No hold hand")),
            PassCycle.NEVER: (gettext_noop("Never"), gettext_noop("No passing")),
        },
    ),
    "jack_of_diamonds": (
        gettext_noop("Jack of diamonds"),
        {
            False: (gettext_noop("No value"), ""),
            True: (gettext_noop("−10 points"), gettext_noop("Jack −10")),
        },
    ),
    "queen_breaks_hearts": (
        gettext_noop("Queen breaks hearts"),
        {
            False: (gettext_noop("No"), ""),
            True: (gettext_noop("Yes"), gettext_noop("Queen breaks")),
        },
    ),
    "first_trick_points": (
        gettext_noop("Points on the first trick"),
        {
            False: (gettext_noop("Barred"), ""),
            True: (gettext_noop("Allowed"), gettext_noop("First-trick points")),
        },
    ),
    "moon": (
        gettext_noop("Shooting the moon"),
        {
            Moon.ADD: (gettext_noop("Others +26"), ""),
            Moon.SUBTRACT: (gettext_noop("Shooter −26"), gettext_noop("Moon −26")),
            Moon.SMART: (
                gettext_noop("+26, or −26 if that would lose the match"),
                gettext_noop("Safe moon"),
            ),
        },
    ),
}


def house_rules(rules: Rules) -> list[str]:
    """Short names for the departures from the standard game, other than the target."""
    names = (values[getattr(rules, rule)][1] for rule, (_, values) in RULE_WORDS.items())
    return [gettext(name) for name in names if name]


def rank_label(card: Card) -> str:
    return card.code[0].replace("T", "10")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def points_of(value: int) -> str:
    return ngettext("%s point", "%s points", abs(value)) % number(value)


def count(value: int, noun: str) -> str:
    return f"{number(value)} {noun}{'' if abs(value) == 1 else 's'}"
