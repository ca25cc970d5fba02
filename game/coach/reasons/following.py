"""Reasons for a card that follows suit."""

from dataclasses import replace

from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import HEARTS, QUEEN_OF_SPADES


def uses_the_first_trick(now: Situation) -> Statement | None:
    is_protected = not now.view.tricks and not now.view.rules.first_trick_points
    if is_protected and now.follows and not now.has_penalty and now.is_top_of(now.legal):
        return Statement("uses_the_first_trick")
    return None


def wins_for_nothing(now: Situation) -> Statement | None:
    if now.is_last and now.beats_table(now.card) and not now.has_penalty and now.is_high:
        return Statement("wins_for_nothing")
    return None


def wins_anyway(now: Situation) -> Statement | None:
    if not now.follows or now.card is QUEEN_OF_SPADES or not all(map(now.surely_wins, now.legal)):
        return None
    if now.is_top_of(now.legal):
        return Statement("wins_anyway", suit=now.suit)
    return None


def ducks_before_a_void(now: Situation) -> Statement | None:
    void = now.void_behind(now.suit)
    if not (now.ducks and now.could_win and void and now.points_are_out):
        return None
    under = now.about_the_winner("ducks_before_a_void")
    return replace(under, seats=(*under.seats, void[0]), suit=now.suit)


def ducks_hearts(now: Situation) -> Statement | None:
    hearts = len(HEARTS.intersection(now.trick.cards))
    if now.ducks and now.could_win and hearts:
        return replace(now.about_the_winner("ducks_hearts"), figures=(hearts,))
    return None


def ducks_high(now: Situation) -> Statement | None:
    if now.ducks and now.is_top_of([card for card in now.legal if not now.beats_table(card)]):
        return now.about_the_winner("ducks_high")
    return None


def ducks(now: Situation) -> Statement | None:
    if now.ducks and now.could_win:
        return now.about_the_winner("ducks")
    return None


def hopes_to_be_overtaken(now: Situation) -> Statement | None:
    cannot_duck = now.follows and now.beats_table(now.legal[0])
    if (
        not cannot_duck
        or now.surely_wins(now.card)
        or now.lower(now.card) > now.lower(now.legal[0])
    ):
        return None
    return now.about_the_winner("hopes_to_be_overtaken")


def saves_a_low_card(now: Situation) -> Statement | None:
    lowest = now.legal[0]
    if (
        now.follows
        and now.lower(lowest) < now.lower(now.card)
        and now.lower(lowest) < now.higher(lowest)
    ):
        return Statement("saves_a_low_card", suit=now.suit)
    return None


REASONS = (
    uses_the_first_trick,
    wins_anyway,
    wins_for_nothing,
    ducks_before_a_void,
    ducks_hearts,
    ducks_high,
    ducks,
    hopes_to_be_overtaken,
    saves_a_low_card,
)
