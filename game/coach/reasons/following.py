"""Reasons for a card that follows suit."""

from game.coach.reasons.situation import Situation
from game.coach.reasons.wording import counted, one_of, suit_name
from game.engine import HEARTS, QUEEN_OF_SPADES


def uses_the_first_trick(now: Situation) -> str | None:
    is_protected = not now.view.tricks and not now.view.rules.first_trick_points
    if is_protected and now.follows and not now.has_penalty and now.is_top_of(now.legal):
        return "Nobody may choose to throw points on the first trick, so shed your highest club."
    return None


def wins_for_nothing(now: Situation) -> str | None:
    if now.is_last and now.beats_table(now.card) and not now.has_penalty and now.is_high:
        return "You play last and there are no penalty points to take, so shed a high card."
    return None


def wins_anyway(now: Situation) -> str | None:
    if not now.follows or now.card is QUEEN_OF_SPADES or not all(map(now.surely_wins, now.legal)):
        return None
    if now.is_top_of(now.legal):
        return f"You take this trick whatever you play, so spend your highest {one_of(now.suit)}."
    return None


def ducks_before_a_void(now: Situation) -> str | None:
    void = now.void_behind(now.suit)
    if not (now.ducks and now.could_win and void and now.points_are_out):
        return None
    return (
        f"{now.names[void[0]]} is out of {suit_name(now.suit)} and plays after you, "
        f"so stay under {now.card_to_beat}."
    )


def ducks_hearts(now: Situation) -> str | None:
    hearts = len(HEARTS.intersection(now.trick.cards))
    if now.ducks and now.could_win and hearts:
        held = counted(hearts, "heart")
        return f"This trick already holds {held}, so stay under {now.card_to_beat}."
    return None


def ducks_high(now: Situation) -> str | None:
    if now.ducks and now.is_top_of([card for card in now.legal if not now.beats_table(card)]):
        return f"This is as high as you can go while staying under {now.card_to_beat}."
    return None


def ducks(now: Situation) -> str | None:
    if now.ducks and now.could_win:
        return f"This stays under {now.card_to_beat}, so you will not have to lead the next trick."
    return None


def hopes_to_be_overtaken(now: Situation) -> str | None:
    cannot_duck = now.follows and now.beats_table(now.legal[0])
    if (
        not cannot_duck
        or now.surely_wins(now.card)
        or now.lower(now.card) > now.lower(now.legal[0])
    ):
        return None
    return f"You cannot get under {now.card_to_beat}, so play low and hope to be overtaken."


def saves_a_low_card(now: Situation) -> str | None:
    lowest = now.legal[0]
    if (
        now.follows
        and now.lower(lowest) < now.lower(now.card)
        and now.lower(lowest) < now.higher(lowest)
    ):
        return f"This saves your lowest {one_of(now.suit)} for ducking a later trick."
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
