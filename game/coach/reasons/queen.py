"""Reasons that concern the queen of spades."""

from game.bots.reading import SPADE_HONOURS
from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import QUEEN_OF_SPADES, Suit


def discards_her(now: Situation) -> Statement | None:
    led = now.trick.led
    if now.card is QUEEN_OF_SPADES and now.is_discard and led:
        return Statement("discards_her", suit=led)
    return None


def drops_her(now: Situation) -> Statement | None:
    if now.card is QUEEN_OF_SPADES and now.ducks:
        return now.about_the_winner("drops_her")
    return None


def leads_her(now: Situation) -> Statement | None:
    if (
        now.card is QUEEN_OF_SPADES
        and now.is_lead
        and now.higher(now.card) > now.lower(now.card) == 0
    ):
        return Statement("leads_her")
    return None


def ducks_her(now: Situation) -> Statement | None:
    if QUEEN_OF_SPADES in now.trick.cards and now.ducks and now.could_win:
        return now.about_the_winner("ducks_her")
    return None


def holds_her_back(now: Situation) -> Statement | None:
    if not (now.has_queen and now.follows and now.suit is Suit.SPADES):
        return None
    if now.card is not QUEEN_OF_SPADES and now.beats_table(QUEEN_OF_SPADES):
        return Statement("holds_her_back")
    return None


def sheds_an_honour_last(now: Situation) -> Statement | None:
    if now.card in SPADE_HONOURS and now.queen_is_out and now.follows and now.is_last:
        return Statement("sheds_an_honour_last", frozenset({now.card}))
    return None


def discards_an_honour(now: Situation) -> Statement | None:
    if now.card in SPADE_HONOURS and now.queen_is_out and now.is_discard:
        return Statement("discards_an_honour", frozenset({now.card}))
    return None


def stays_below_her(now: Situation) -> Statement | None:
    if not (now.queen_is_out and now.follows and now.suit is Suit.SPADES):
        return None
    top = now.legal[-1]
    is_behind = any(now.chance_of_holding(seat, QUEEN_OF_SPADES) for seat in now.behind)
    if is_behind and now.card < QUEEN_OF_SPADES < top and now.beats_table(top):
        return Statement("stays_below_her", frozenset({top}))
    return None


def hunts_her(now: Situation) -> Statement | None:
    if not (now.queen_is_out and now.is_lead and now.suit is Suit.SPADES):
        return None
    view = now.view
    if now.card > QUEEN_OF_SPADES:
        return None
    if QUEEN_OF_SPADES in view.passed:
        return Statement("hunts_her_after_passing_her", seats=(view.passing.recipient(view.seat),))
    return Statement("hunts_her")


def makes_room_for_her(now: Situation) -> Statement | None:
    if not now.has_queen or now.suit is Suit.SPADES or not now.out[now.suit]:
        return None
    left = len(now.mine[now.suit]) - 1
    if left == 0:
        return Statement("makes_a_void_for_her", suit=now.suit)
    if left == 1 and not now.follows:
        return Statement("makes_room_for_her", suit=now.suit)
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
