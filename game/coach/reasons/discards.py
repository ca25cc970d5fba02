"""Which of two cards, of different suits, to throw on a trick that the seat cannot follow."""

from game.coach.reason import GapPart, Statement
from game.coach.reasons.pair import OFTEN, MovePair
from game.engine import HEARTS, QUEEN_OF_SPADES, Card, Suit


def throws_a_danger(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if not pair.would_win_later:
        return None
    if not pair.out[other.suit]:
        return Statement("keeps_a_dead_card", suit=other.suit)
    if pair.is_loser(other):
        return Statement("keeps_a_loser", suit=other.suit)
    if card in HEARTS and (pair.part is GapPart.HEARTS or pair.looks_dangerous(card)):
        return Statement("throws_a_high_heart")
    if _only_wins(pair, other) and not _only_wins(pair, card):
        return Statement("throws_where_it_helps")
    if pair.looks_dangerous(other) and not pair.is_exposed(other) and pair.guards(other):
        return Statement("throws_the_exposed", suit=other.suit)
    if pair.is_the_likelier_winner:
        is_higher = pair.height(card) > pair.height(other)
        if pair.is_less_guarded:
            return Statement("throws_the_unguarded", figures=(pair.guards(other),))
        if is_higher:
            return pair.standing("throws_a_winner", card)
    figures = (len(pair.out[card.suit]), len(pair.out[other.suit]))
    can_be_hit = other not in HEARTS and not pair.penalty_cards.isdisjoint(pair.view.unseen)
    if figures[0] + 1 < figures[1] and can_be_hit and pair.looks_dangerous(card):
        return Statement("throws_from_a_short_suit", figures=figures)
    return None


def _only_wins(pair: MovePair, thrown: Card) -> bool:
    """Whether cards of its suit would be left, and none that can lose a trick."""
    left = [card for card in pair.mine[thrown.suit] if card is not thrown]
    return bool(left) and not pair.higher(left[0])


def throws_a_sure_winner(pair: MovePair) -> Statement | None:
    """The discard can never lose a trick, and its rival can."""
    card, other = pair.card, pair.other
    if not pair.is_discard or pair.same_suit or pair.higher(card) or not pair.higher(other):
        return None
    if not pair.out[card.suit]:
        return Statement("throws_a_dead_card", suit=card.suit)
    return Statement("throws_a_sure_winner", suit=card.suit)


def throws_the_next_suit(pair: MovePair) -> Statement | None:
    """Either discard could be made to win, and one is likelier to be called for."""
    if not pair.is_discard or pair.same_suit or not pair.would_win_later:
        return None
    is_likelier = pair.is_the_likelier_winner and all(
        pair.led_next(pair.card.suit, each) > pair.led_next(pair.other.suit, each) + OFTEN
        for each in (pair.best, pair.rival)  # the discard itself can change the next lead
    )
    return Statement("throws_the_next_suit") if is_likelier else None


def can_wait(pair: MovePair) -> Statement | None:
    """Why the queen or a high heart is kept, when it could be thrown now."""
    other = pair.other
    if not pair.is_discard or pair.same_suit or not pair.out[other.suit]:
        return None
    if other is QUEEN_OF_SPADES and (spades := pair.her_guards(pair.mine[Suit.SPADES])):
        return Statement("she_can_wait", figures=(spades,))
    is_high_heart = other in HEARTS and pair.lower(other) > pair.higher(other)
    if is_high_heart and pair.card is not QUEEN_OF_SPADES and pair.guards(other) > 1:
        return Statement("a_heart_can_wait", figures=(pair.guards(other),))
    return None
