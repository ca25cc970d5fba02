"""Reasons that concern the jack of diamonds, when it counts."""

from game.coach.reason import Statement
from game.coach.reasons.situation import Situation
from game.engine import JACK_OF_DIAMONDS, Suit


def takes_the_jack(now: Situation) -> Statement | None:
    is_in_trick = JACK_OF_DIAMONDS in (*now.trick.cards, now.card)
    if now.view.rules.jack_of_diamonds and is_in_trick and now.surely_wins(now.card):
        return Statement("takes_the_jack")
    return None


def keeps_the_jack(now: Situation) -> Statement | None:
    could_play_it = now.has_jack and JACK_OF_DIAMONDS in now.legal
    if not (could_play_it and now.follows and now.card is not JACK_OF_DIAMONDS):
        return None
    if now.beats_table(JACK_OF_DIAMONDS):
        return None
    return now.about_the_winner("saves_the_jack")


def keeps_a_catcher(now: Situation) -> Statement | None:
    if not (now.jack_is_out and now.suit is Suit.DIAMONDS):
        return None
    if now.card < JACK_OF_DIAMONDS < now.mine[Suit.DIAMONDS][-1]:
        return Statement("keeps_a_catcher")
    return None


REASONS = (takes_the_jack, keeps_the_jack, keeps_a_catcher)
