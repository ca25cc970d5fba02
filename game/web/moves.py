"""What a form at the table asks for. Plain parsing, as it runs on every tap."""

from dataclasses import dataclass, field
from enum import StrEnum

from django.http import QueryDict

from game.bots import LEVELS
from game.engine import HAND_SIZE, RULE_CHOICES, Card, card


class Do(StrEnum):
    DEAL = "deal"
    PASS = "pass"
    PLAY = "play"
    NEXT = "next"
    UNDO = "undo"
    FINISH = "finish"
    HINT = "hint"


class UnreadableMoveError(ValueError):
    """No page of ours sends such a form."""


@dataclass(frozen=True, slots=True)
class Move:
    do: Do
    revision: int  # of the table that the form was drawn from
    cards: tuple[Card, ...] = ()
    level: str | None = None
    rules: dict[str, object] = field(default_factory=dict)  # only those that the form names
    abandons: bool = False

    @property
    def signature(self) -> str:
        """The same for a form and its repeat, and for no other."""
        parts = (self.revision, self.do, *sorted(self.cards), self.level, *self.rules.values())
        return " ".join(str(part) for part in parts if part is not None)


def form_value(choice: object) -> str:
    return str(choice).lower()


def parse_move(form: QueryDict) -> Move:
    try:
        # A card is its own submit button, so it cannot name the action as well.
        do = Do(form.get("do", Do.PLAY))
        cards = tuple(map(card, form.getlist("card")))
        if len(cards) > HAND_SIZE or (do is Do.PLAY and len(cards) != 1):
            raise ValueError("the wrong number of cards")
        level = form.get("level")
        return Move(
            do,
            int(form.get("revision", "")),
            cards,
            None if level is None else LEVELS[level].name,
            _parse_rules(form) if do is Do.DEAL else {},
            form.get("abandon") == "yes",
        )
    except (KeyError, ValueError) as error:
        raise UnreadableMoveError from error


def _parse_rules(form: QueryDict) -> dict[str, object]:
    return {
        name: {form_value(choice): choice for choice in choices}[form.get(name, "")]
        for name, choices in RULE_CHOICES.items()
        if name in form
    }
