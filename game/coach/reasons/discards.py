"""Which of two cards, of different suits, to throw on a trick that the seat cannot follow."""

from game.coach.reason import Part, Statement
from game.coach.reasons.duel import OFTEN, Duel
from game.engine import HEARTS, QUEEN_OF_SPADES, Card, Suit


def throws_a_danger(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if not duel.would_win_later:
        return None
    if not duel.out[other.suit]:
        return Statement("keeps_a_dead_card", suit=other.suit)
    if duel.is_loser(other):
        return Statement("keeps_a_loser", suit=other.suit)
    if card in HEARTS and (duel.part is Part.HEARTS or duel.looks_dangerous(card)):
        return Statement("throws_a_high_heart")
    if _only_wins(duel, other) and not _only_wins(duel, card):
        return Statement("throws_where_it_helps")
    if duel.looks_dangerous(other) and not duel.is_exposed(other) and duel.guards(other):
        return Statement("throws_the_exposed", suit=other.suit)
    if duel.is_the_likelier_winner:
        is_higher = duel.height(card) > duel.height(other)
        if duel.is_less_guarded:
            return Statement("throws_the_unguarded", figures=(duel.guards(other),))
        if is_higher:
            return duel.standing("throws_a_winner", card)
    figures = (len(duel.out[card.suit]), len(duel.out[other.suit]))
    can_be_hit = other not in HEARTS and not duel.penalty_cards.isdisjoint(duel.view.unseen)
    if figures[0] + 1 < figures[1] and can_be_hit and duel.looks_dangerous(card):
        return Statement("throws_from_a_short_suit", figures=figures)
    return None


def _only_wins(duel: Duel, thrown: Card) -> bool:
    """Whether cards of its suit would be left, and none that can lose a trick."""
    left = [card for card in duel.mine[thrown.suit] if card is not thrown]
    return bool(left) and not duel.higher(left[0])


def throws_a_sure_winner(duel: Duel) -> Statement | None:
    """The discard can never lose a trick, and its rival can."""
    card, other = duel.card, duel.other
    if not duel.is_discard or duel.same_suit or duel.higher(card) or not duel.higher(other):
        return None
    if not duel.out[card.suit]:
        return Statement("throws_a_dead_card", suit=card.suit)
    return Statement("throws_a_sure_winner", suit=card.suit)


def throws_the_next_suit(duel: Duel) -> Statement | None:
    """Either discard could be made to win, and one is likelier to be called for."""
    if not duel.is_discard or duel.same_suit or not duel.would_win_later:
        return None
    is_likelier = duel.is_the_likelier_winner and all(
        duel.led_next(duel.card.suit, each) > duel.led_next(duel.other.suit, each) + OFTEN
        for each in (duel.best, duel.rival)  # the discard itself can change the next lead
    )
    return Statement("throws_the_next_suit") if is_likelier else None


def can_wait(duel: Duel) -> Statement | None:
    """Why the queen or a high heart is kept, when it could be thrown now."""
    other = duel.other
    if not duel.is_discard or duel.same_suit or not duel.out[other.suit]:
        return None
    if other is QUEEN_OF_SPADES and (spades := duel.her_guards(duel.mine[Suit.SPADES])):
        return Statement("she_can_wait", figures=(spades,))
    is_high_heart = other in HEARTS and duel.lower(other) > duel.higher(other)
    if is_high_heart and duel.card is not QUEEN_OF_SPADES and duel.guards(other) > 1:
        return Statement("a_heart_can_wait", figures=(duel.guards(other),))
    return None
