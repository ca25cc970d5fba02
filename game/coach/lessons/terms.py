"""The words of the game that mean nothing to a newcomer, each with a short gloss."""

import re
from typing import NamedTuple

from game.words import gettext_noop


class Term(NamedTuple):
    pattern: str  # finds it in English, whatever language is shown
    gloss: str
    is_rule: bool = False  # so that anyone who has finished a match knows it


TERMS = {
    "trick": Term(r"tricks?", gettext_noop("*Trick*: one card from each player."), True),
    "lead": Term(r"lead(s|ing)?|led", gettext_noop("*Lead*: play first."), True),
    "follow": Term(r"follow(s|ing)?", gettext_noop("*Follow*: play the same suit."), True),
    "broken": Term(
        r"(un)?broken|breaks? hearts", gettext_noop("*Broken*: a heart has been played."), True
    ),
    "moon": Term(
        r"moons?|shoot(s|er|ing)?|shot",
        gettext_noop("*Moon*: take every point, and the others score them instead."),
        True,
    ),
    "duck": Term(r"duck(s|ing)?", gettext_noop("*Duck*: play low, to lose.")),
    "discard": Term(r"discard(s|ed)?", gettext_noop("*Discard*: play another suit, having none.")),
    "void": Term(r"voids?", gettext_noop("*Void*: no cards of a suit.")),
    "guard": Term(
        r"(un)?guard(s|ed)?", gettext_noop("*Guard*: a low card to play instead of a high one.")
    ),
    "exit": Term(r"exit card", gettext_noop("*Exit card*: one that will lose.")),
    "stopper": Term(r"stoppers?", gettext_noop("*Stopper*: a card that can win a point.")),
    "cash": Term(r"cash", gettext_noop("*Cash*: play a sure winner.")),
    "smoke": Term(r"smoke( her)? out", gettext_noop("*Smoke out*: force the queen to be played.")),
}


def terms_in(english: str) -> list[str]:
    return [
        name
        for name, term in TERMS.items()
        if re.search(rf"\b({term.pattern})\b", english, re.IGNORECASE)
    ]


def terms_explained(english: str) -> frozenset[str]:
    """Those between asterisks."""
    return frozenset(terms_in(" ".join(english.split("*")[1::2])))
