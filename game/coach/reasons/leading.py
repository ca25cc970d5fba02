"""Reasons for a lead."""

from game.coach.reasons.situation import Situation
from game.coach.reasons.wording import counted, number, one_of, suit_name
from game.engine import HEARTS, PENALTY_CARDS, Suit

# With this many cards of a suit out, all three seats follow about nine times in ten.
PLENTY_OUT = 8


def avoids_a_void(now: Situation) -> str | None:
    if not (now.is_lead and now.points_are_out) or now.void_behind(now.suit):
        return None
    danger = "the queen is" if now.queen_is_out else "hearts are"
    for card in [now.rival] if now.rival else now.legal:
        void, suits = now.void_behind(card.suit), suit_name(card.suit)
        if not now.out[card.suit]:
            return f"Nobody else has {suits}, and {danger} still out, so lead another suit."
        if void and now.lower(card):
            name = now.names[void[0]]
            return f"{name} has no {suits}, and {danger} still out, so lead another suit."
    return None


def gives_up_the_lead(now: Situation) -> str | None:
    if now.is_lead and now.higher(now.card) and not now.lower(now.card):
        return f"Every {one_of(now.suit)} still out is higher, so someone else must win this trick."
    return None


def leads_low(now: Situation) -> str | None:
    lower, out = now.lower(now.card), len(now.out[now.suit])
    if not (now.is_lead and 0 < lower < now.higher(now.card)):
        return None
    return (
        f"This beats only {number(lower)} of the {counted(out, one_of(now.suit))} still out, "
        "so it has a fair chance of losing the trick."
    )


def cashes_early(now: Situation) -> str | None:
    """Also a reason for following with a high card."""
    out = len(now.out[now.suit])
    if now.is_last or now.has_penalty or not (now.is_high and now.beats_table(now.card)):
        return None
    if now.suit is Suit.SPADES and now.queen_is_out:
        return None
    if out < PLENTY_OUT * len(now.behind) / 3 or now.void_behind(now.suit):
        return None
    return (
        f"With {counted(out, one_of(now.suit))} still out the others will probably follow suit, "
        "so this is the time to spend a high one."
    )


def leads_with_nothing_out(now: Situation) -> str | None:
    if now.is_lead and not now.points_are_out and now.card not in PENALTY_CARDS:
        return "The others hold no hearts and no queen, so this trick cannot cost you a point."
    return None


def leads_after_the_queen(now: Situation) -> str | None:
    if not (now.is_lead and now.is_high) or now.card in HEARTS or now.void_behind(now.suit):
        return None
    if now.queen_is_out or now.has_queen:
        return None
    return "The queen has gone, so spending a high card now risks only a few hearts."


REASONS = (
    leads_with_nothing_out,
    avoids_a_void,
    gives_up_the_lead,
    leads_low,
    cashes_early,
    leads_after_the_queen,
)
