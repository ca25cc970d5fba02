"""Names for cards, seats and rules, and the small grammar that joins them."""

from collections.abc import Iterable

from game.engine import DECK, Card, Moon, PassCycle, Rules, Seat, Suit

_RANKS = "two three four five six seven eight nine ten jack queen king ace"
SUIT_NAMES = {suit: suit.name.lower() for suit in Suit}
CARD_NAMES = {card: f"{_RANKS.split()[card.rank - 2]} of {SUIT_NAMES[card.suit]}" for card in DECK}

# Sentences always say "you"; the player's own name is for labels.
NAMES = {Seat.SOUTH: "You", Seat.WEST: "Wren", Seat.NORTH: "Nico", Seat.EAST: "Edith"}

# Each house rule's title, and for each value: its label, and its short name at the table.
RULE_WORDS: dict[str, tuple[str, dict[object, tuple[str, str]]]] = {
    "target": ("Match ends at", {50: ("50", ""), 100: ("100", ""), 150: ("150", "")}),
    "passing": (
        "Passing",
        {
            PassCycle.STANDARD: ("Left, right, across, hold", ""),
            PassCycle.NO_HOLD: ("Left, right, across", "No hold hand"),
            PassCycle.NEVER: ("Never", "No passing"),
        },
    ),
    "jack_of_diamonds": (
        "Jack of diamonds",
        {False: ("No value", ""), True: ("−10 points", "Jack −10")},
    ),
    "queen_breaks_hearts": (
        "Queen breaks hearts",
        {False: ("No", ""), True: ("Yes", "Queen breaks")},
    ),
    "first_trick_points": (
        "Points on the first trick",
        {False: ("Barred", ""), True: ("Allowed", "First-trick points")},
    ),
    "moon": (
        "Shooting the moon",
        {
            Moon.ADD: ("Others +26", ""),
            Moon.SUBTRACT: ("Shooter −26", "Moon −26"),
            Moon.SMART: ("+26, or −26 if that would lose the match", "Safe moon"),
        },
    ),
}


def house_rules(rules: Rules) -> list[str]:
    """Short names for the departures from the standard game, other than the target."""
    names = (values[getattr(rules, rule)][1] for rule, (_, values) in RULE_WORDS.items())
    return [name for name in names if name]


def seat_label(seat: Seat, player_name: str) -> str:
    return player_name if player_name and seat is Seat.SOUTH else NAMES[seat]


def rank_label(card: Card) -> str:
    return card.code[0].replace("T", "10")


def does(seat: Seat, verb: str) -> str:
    """`You take`, `Wren takes`."""
    return f"You {verb}" if seat is Seat.SOUTH else f"{NAMES[seat]} {verb}s"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def count(value: int, noun: str) -> str:
    return f"{number(value)} {noun}{'' if abs(value) == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def named(cards: Iterable[Card]) -> str:
    return listed(f"the {CARD_NAMES[card]}" for card in sorted(cards))
