"""The better move wins the jack of diamonds more often, where it counts."""

from game.coach.reason import Statement
from game.coach.reasons.pair import MovePair
from game.engine import JACK_OF_DIAMONDS, Suit, points


def fact(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if JACK_OF_DIAMONDS in (*pair.trick.cards, card) and pair.beats_table(card):
        if (pair.surely_wins(card) and not pair.surely_wins(other)) or card is JACK_OF_DIAMONDS:
            sure = "cashes_the_jack" if card is JACK_OF_DIAMONDS else "takes_the_jack"
            kind = sure if pair.surely_wins(card) else "tries_the_jack"
            return Statement(kind, figures=(-points([JACK_OF_DIAMONDS], pair.view.rules),))
        if pair.wins_more_often and card > other:
            return Statement("goes_after_the_jack")
    if other is JACK_OF_DIAMONDS and not pair.surely_wins(other):
        return Statement("saves_the_jack" if pair.beats_table(other) else "saves_a_beaten_jack")
    if other.suit is not Suit.DIAMONDS:
        is_drawing = pair.is_lead and card.suit is Suit.DIAMONDS and pair.higher(JACK_OF_DIAMONDS)
        return Statement("clears_the_way_for_the_jack") if pair.has_jack and is_drawing else None
    spends_a_catcher = pair.same_suit and card > JACK_OF_DIAMONDS
    if pair.jack_is_out and other > JACK_OF_DIAMONDS and not spends_a_catcher:
        return Statement("keeps_a_catcher")
    is_beatable = pair.has_jack and pair.higher(JACK_OF_DIAMONDS)
    if is_beatable and not pair.same_suit and other is not JACK_OF_DIAMONDS:
        return Statement("guards_the_jack")
    return None
