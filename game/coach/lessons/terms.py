"""The words of the game that mean nothing to a newcomer, each with a short gloss."""

import re
from enum import StrEnum
from typing import NamedTuple

from game.words import gettext_noop


class Term(StrEnum):
    TRICK = "trick"
    LEAD = "lead"
    FOLLOW = "follow"
    BROKEN = "broken"
    MOON = "moon"
    DUCK = "duck"
    DISCARD = "discard"
    VOID = "void"
    GUARD = "guard"
    EXIT = "exit"
    STOPPER = "stopper"
    CASH = "cash"
    SMOKE = "smoke"


class Entry(NamedTuple):
    pattern: str  # finds the term in the English of a lesson or a caption
    gloss: str
    is_rule: bool = False  # anyone who has finished a match knows the rules' terms


TERMS: dict[str, Entry] = {
    Term.TRICK: Entry(r"tricks?", gettext_noop("*Trick*: one card from each player."), True),
    Term.LEAD: Entry(r"lead(s|ing)?|led", gettext_noop("*Lead*: play first."), True),
    Term.FOLLOW: Entry(r"follow(s|ing)?", gettext_noop("*Follow*: play the same suit."), True),
    Term.BROKEN: Entry(
        r"(un)?broken|breaks? hearts", gettext_noop("*Broken*: a heart has been played."), True
    ),
    Term.MOON: Entry(
        r"moons?|shoot(s|er|ing)?|shot",
        gettext_noop("*Moon*: take every point, and the others score them instead."),
        True,
    ),
    Term.DUCK: Entry(r"duck(s|ing)?", gettext_noop("*Duck*: play low, to lose.")),
    Term.DISCARD: Entry(
        r"discard(s|ed)?", gettext_noop("*Discard*: play another suit, having none.")
    ),
    Term.VOID: Entry(r"voids?", gettext_noop("*Void*: no cards of a suit.")),
    Term.GUARD: Entry(
        r"(un)?guard(s|ed)?", gettext_noop("*Guard*: a low card to play instead of a high one.")
    ),
    Term.EXIT: Entry(r"exit card", gettext_noop("*Exit card*: one that will lose.")),
    Term.STOPPER: Entry(r"stoppers?", gettext_noop("*Stopper*: a card that can win a point.")),
    Term.CASH: Entry(r"cash", gettext_noop("*Cash*: play a sure winner.")),
    Term.SMOKE: Entry(
        r"smoke( her)? out", gettext_noop("*Smoke out*: force the queen to be played.")
    ),
}


def terms_in(english: str) -> list[str]:
    return [
        name
        for name, entry in TERMS.items()
        if re.search(rf"\b({entry.pattern})\b", english, re.IGNORECASE)
    ]


def terms_explained(english: str) -> frozenset[str]:
    """Those between asterisks."""
    return frozenset(terms_in(" ".join(english.split("*")[1::2])))
