"""Reasons that concern the jack of diamonds, when it counts."""

from game.coach.reasons.situation import Situation
from game.engine import JACK_OF_DIAMONDS, Suit


def takes_the_jack(now: Situation) -> str | None:
    is_in_trick = JACK_OF_DIAMONDS in (*now.trick.cards, now.card)
    if now.view.rules.jack_of_diamonds and is_in_trick and now.surely_wins(now.card):
        return "This is sure to win the trick, and the jack of diamonds takes 10 off your score."
    return None


def keeps_the_jack(now: Situation) -> str | None:
    could_play_it = now.has_jack and JACK_OF_DIAMONDS in now.legal
    if not (could_play_it and now.follows and now.card is not JACK_OF_DIAMONDS):
        return None
    if now.beats_table(JACK_OF_DIAMONDS):
        return None
    return f"Your jack of diamonds would lose to {now.card_to_beat}, so save it for later."


def keeps_a_catcher(now: Situation) -> str | None:
    if not (now.jack_is_out and now.suit is Suit.DIAMONDS):
        return None
    if now.card < JACK_OF_DIAMONDS < now.mine[Suit.DIAMONDS][-1]:
        return "The jack of diamonds is still out, so keep a higher diamond to catch it."
    return None


REASONS = (takes_the_jack, keeps_the_jack, keeps_a_catcher)
