"""Reasons that concern the queen of spades."""

from game.bots.reading import SPADE_HONOURS
from game.coach.reasons.situation import Situation
from game.coach.reasons.wording import one_of, rank_name, suit_name
from game.engine import QUEEN_OF_SPADES, Suit


def discards_her(now: Situation) -> str | None:
    led = now.trick.led
    if now.card is QUEEN_OF_SPADES and now.is_discard and led:
        return f"You have no {suit_name(led)}, so you can give the queen of spades away."
    return None


def drops_her(now: Situation) -> str | None:
    if now.card is QUEEN_OF_SPADES and now.ducks:
        return f"The queen of spades goes under {now.card_to_beat}, and her 13 points with her."
    return None


def leads_her(now: Situation) -> str | None:
    if (
        now.card is QUEEN_OF_SPADES
        and now.is_lead
        and now.higher(now.card) > now.lower(now.card) == 0
    ):
        return "Every spade still out beats the queen, so someone else must take her."
    return None


def ducks_her(now: Situation) -> str | None:
    if QUEEN_OF_SPADES in now.trick.cards and now.ducks and now.could_win:
        return f"The queen of spades is in this trick, so stay under {now.card_to_beat}."
    return None


def holds_her_back(now: Situation) -> str | None:
    if not (now.has_queen and now.follows and now.suit is Suit.SPADES):
        return None
    if now.card is not QUEEN_OF_SPADES and now.beats_table(QUEEN_OF_SPADES):
        return "No spade on the table beats your queen, so hold her back."
    return None


def sheds_an_honour_last(now: Situation) -> str | None:
    if now.card in SPADE_HONOURS and now.queen_is_out and now.follows and now.is_last:
        return (
            "You play last and the queen is not in this trick, "
            f"so it is a good time to be rid of your {rank_name(now.card)} of spades."
        )
    return None


def discards_an_honour(now: Situation) -> str | None:
    if now.card in SPADE_HONOURS and now.queen_is_out and now.is_discard:
        return (
            f"The queen of spades is still out and your {rank_name(now.card)} could catch her, "
            "so throw it while you can."
        )
    return None


def stays_below_her(now: Situation) -> str | None:
    if not (now.queen_is_out and now.follows and now.suit is Suit.SPADES):
        return None
    top = now.legal[-1]
    is_behind = any(now.chance_of_holding(seat, QUEEN_OF_SPADES) for seat in now.behind)
    if is_behind and now.card < QUEEN_OF_SPADES < top and now.beats_table(top):
        return f"The queen of spades is still out and could fall on your {rank_name(top)}."
    return None


def hunts_her(now: Situation) -> str | None:
    if not (now.queen_is_out and now.is_lead and now.suit is Suit.SPADES):
        return None
    view = now.view
    if now.card > QUEEN_OF_SPADES:
        return None
    if QUEEN_OF_SPADES in view.passed:
        holder = now.names[view.passing.recipient(view.seat)]
        return f"You passed the queen to {holder}, and each spade lead helps to force her out."
    return "A spade below the queen cannot catch her, and leading it helps to force her out."


def makes_room_for_her(now: Situation) -> str | None:
    if not now.has_queen or now.suit is Suit.SPADES or not now.out[now.suit]:
        return None
    left, one = len(now.mine[now.suit]) - 1, one_of(now.suit)
    if left == 0:
        return f"This is your last {one}, so you can throw the queen on the next {one} lead."
    if left == 1 and not now.follows:
        return f"This leaves you one {one}, and running out will let you throw the queen."
    return None


REASONS = (
    discards_her,
    drops_her,
    leads_her,
    ducks_her,
    holds_her_back,
    sheds_an_honour_last,
    discards_an_honour,
    stays_below_her,
    hunts_her,
    makes_room_for_her,
)
