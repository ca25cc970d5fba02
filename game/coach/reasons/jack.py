"""The better move wins the jack of diamonds more often, where it counts."""

from game.coach.reason import Statement
from game.coach.reasons.duel import Duel
from game.engine import JACK_OF_DIAMONDS, Suit, points


def fact(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if JACK_OF_DIAMONDS in (*duel.trick.cards, card) and duel.beats_table(card):
        if (duel.surely_wins(card) and not duel.surely_wins(other)) or card is JACK_OF_DIAMONDS:
            sure = "cashes_the_jack" if card is JACK_OF_DIAMONDS else "takes_the_jack"
            kind = sure if duel.surely_wins(card) else "tries_the_jack"
            return Statement(kind, figures=(-points([JACK_OF_DIAMONDS], duel.view.rules),))
        if duel.wins_more_often and card > other:
            return Statement("goes_after_the_jack")
    if other is JACK_OF_DIAMONDS and not duel.surely_wins(other):
        return Statement("saves_the_jack" if duel.beats_table(other) else "saves_a_beaten_jack")
    if other.suit is not Suit.DIAMONDS:
        is_drawing = duel.is_lead and card.suit is Suit.DIAMONDS and duel.higher(JACK_OF_DIAMONDS)
        return Statement("clears_the_way_for_the_jack") if duel.has_jack and is_drawing else None
    spends_a_catcher = duel.same_suit and card > JACK_OF_DIAMONDS
    if duel.jack_is_out and other > JACK_OF_DIAMONDS and not spends_a_catcher:
        return Statement("keeps_a_catcher")
    is_beatable = duel.has_jack and duel.higher(JACK_OF_DIAMONDS)
    if is_beatable and not duel.same_suit and other is not JACK_OF_DIAMONDS:
        return Statement("guards_the_jack")
    return None
