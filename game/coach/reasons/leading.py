"""Reasons for a lead."""

from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import HEARTS, PENALTY_CARDS, Suit

# With this many cards of a suit out, all three seats follow about nine times in ten.
PLENTY_OUT = 8


def avoids_a_void(now: Situation) -> Statement | None:
    if not (now.is_lead and now.points_are_out) or now.void_behind(now.suit):
        return None
    danger = "with_the_queen_out" if now.queen_is_out else "with_hearts_out"
    for card in [now.rival] if now.rival else now.legal:
        void = now.void_behind(card.suit)
        if not now.out[card.suit]:
            return Statement(f"avoids_a_dead_suit_{danger}", suit=card.suit)
        if void and now.lower(card):
            return Statement(f"avoids_a_void_{danger}", seats=(void[0],), suit=card.suit)
    return None


def gives_up_the_lead(now: Situation) -> Statement | None:
    if now.is_lead and now.higher(now.card) and not now.lower(now.card):
        return Statement("gives_up_the_lead", suit=now.suit)
    return None


def leads_low(now: Situation) -> Statement | None:
    lower, out = now.lower(now.card), len(now.out[now.suit])
    if not (now.is_lead and 0 < lower < now.higher(now.card)):
        return None
    return Statement("leads_low", suit=now.suit, figures=(lower, out))


def cashes_early(now: Situation) -> Statement | None:
    """Also a reason for following with a high card."""
    out = len(now.out[now.suit])
    if now.is_last or now.has_penalty or not (now.is_high and now.beats_table(now.card)):
        return None
    if now.suit is Suit.SPADES and now.queen_is_out:
        return None
    if out < PLENTY_OUT * len(now.behind) / 3 or now.void_behind(now.suit):
        return None
    return Statement("cashes_early", suit=now.suit, figures=(out,))


def leads_with_nothing_out(now: Situation) -> Statement | None:
    if now.is_lead and not now.points_are_out and now.card not in PENALTY_CARDS:
        return Statement("leads_with_nothing_out")
    return None


def leads_after_the_queen(now: Situation) -> Statement | None:
    if not (now.is_lead and now.is_high) or now.card in HEARTS or now.void_behind(now.suit):
        return None
    if now.queen_is_out or now.has_queen:
        return None
    return Statement("leads_after_the_queen")


REASONS = (
    leads_with_nothing_out,
    avoids_a_void,
    gives_up_the_lead,
    leads_low,
    cashes_early,
    leads_after_the_queen,
)
