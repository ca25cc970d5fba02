"""After the rival, a card of some suit goes on to win points. The better move sees to that."""

from math import prod

from game.bots.reading import SPADE_HONOURS
from game.coach.parts import taken
from game.coach.reason import Part, Statement
from game.coach.reasons.duel import Duel
from game.coach.reasons.this_trick import smokes_her_out
from game.engine import HEARTS, QUEEN_OF_SPADES, Card, Suit

ALL_FOLLOW = 0.8  # the chance that every later seat follows suit, at which a trick is fairly safe
ALL_BUT_SURE = 0.85


def fact(duel: Duel, suit: Suit) -> Statement | None:
    culprit = duel.blame.culprit(suit)
    if culprit is None:
        return None
    if suit is duel.card.suit and (found := _sheds_a_high_spade(duel)):
        return found
    if duel.part is Part.QUEEN and (found := smokes_her_out(duel)):
        return found
    if suit is duel.card.suit:
        return gets_rid_of_it(duel)
    return guards(duel, culprit) or makes_a_void(duel, duel.worst_of(culprit))


def gets_rid_of_it(duel: Duel) -> Statement | None:
    """The better card is the more dangerous to keep."""
    if found := _sheds_a_high_spade(duel):
        return found
    if duel.same_suit:
        return _keeps_the_lower(duel)
    return _throws_a_danger(duel) if duel.is_discard else _leads_a_danger(duel)


def _sheds_a_high_spade(duel: Duel) -> Statement | None:
    card = duel.card
    if card is QUEEN_OF_SPADES and duel.surely_wins(card):
        is_doomed = taken(duel.view, duel.rival, Part.QUEEN).any(axis=1).mean() >= ALL_BUT_SURE
        return Statement("takes_her_now") if is_doomed else None
    if duel.part is not Part.QUEEN:
        return None
    if card is QUEEN_OF_SPADES:
        if duel.is_discard:
            return Statement("discards_her", suit=duel.trick.led)
        if not duel.beats_table(card):
            return duel.under("drops_her")
        if duel.is_loser(card) and duel.is_lead:
            return Statement("leads_her")
        return duel.standing("risks_her", card) if duel.higher(card) and duel.behind else None
    if card not in SPADE_HONOURS or duel.other in SPADE_HONOURS or not duel.queen_is_out:
        return None
    may_fall = any(duel.chance_of_holding(seat, QUEEN_OF_SPADES) for seat in duel.behind)
    if duel.beats_table(card) and may_fall:
        low = sum(each < QUEEN_OF_SPADES for each in duel.mine[Suit.SPADES])
        return Statement("risks_an_honour", figures=(low,))
    return Statement("sheds_an_honour")


def _keeps_the_lower(duel: Duel) -> Statement | None:
    card, other, view = duel.card, duel.other, duel.view
    if duel.higher(card) >= duel.higher(other) or card is QUEEN_OF_SPADES:
        return None
    out = len(duel.out[card.suit])
    ducking = Statement("", suit=card.suit, figures=(duel.higher(other), duel.higher(card)))
    if duel.is_discard and not duel.higher(card) and card not in HEARTS:
        kind = "throws_a_target_for_her" if duel.queen_is_out else "throws_a_top_card"
        return Statement(kind, suit=card.suit, figures=(duel.higher(other),))
    if duel.is_discard:
        return ducking.of_kind("throws_the_higher")
    if not duel.beats_table(card):
        return duel.under("ducks_high")
    if not view.tricks and not view.rules.first_trick_points and not duel.has_penalty(card):
        return Statement("uses_the_first_trick")
    if not duel.behind and not duel.has_penalty(card):
        return Statement("wins_for_nothing")
    if duel.surely_wins(other):
        return Statement("wins_anyway")
    if is_safe_to_win(duel):
        return Statement("spends_early", suit=card.suit, figures=(out,))
    return ducking.of_kind("pays_now")


def is_safe_to_win(duel: Duel) -> bool:
    suit = duel.card.suit
    if not (duel.behind and duel.out[suit]):
        return False
    is_plentiful = prod(1 - duel.chance_of_void(seat, suit) for seat in duel.behind) >= ALL_FOLLOW
    may_catch_her = duel.card in SPADE_HONOURS and duel.queen_is_out
    return is_plentiful and not (duel.has_penalty(duel.card) or may_catch_her)


def _throws_a_danger(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if not duel.lower(card):
        return None
    if not duel.out[other.suit]:
        return Statement("keeps_a_dead_card", suit=other.suit)
    if duel.is_loser(other):
        return Statement("keeps_a_loser", suit=other.suit)
    if card in HEARTS and duel.part is Part.HEARTS:
        is_high = duel.lower(card) > duel.higher(card)
        return duel.standing("throws_a_high_heart" if is_high else "throws_a_middle_heart", card)
    if _only_wins(duel, other) and not _only_wins(duel, card):
        return Statement("throws_where_it_helps")
    if duel.height(card) > duel.height(other) and duel.guards(card) <= duel.guards(other):
        return duel.standing("throws_a_winner", card)
    if _is_less_guarded(duel):
        return Statement("throws_the_unguarded", figures=(duel.guards(card), duel.guards(other)))
    if duel.height(card) > duel.height(other):
        return duel.standing("throws_a_winner", card)
    if len(duel.out[card.suit]) + 1 < len(duel.out[other.suit]):
        figures = (len(duel.out[card.suit]), len(duel.out[other.suit]))
        return Statement("throws_from_a_short_suit", figures=figures)
    return None


def _only_wins(duel: Duel, thrown: Card) -> bool:
    """Whether cards of its suit would be left, and none that can lose a trick."""
    left = [card for card in duel.mine[thrown.suit] if card is not thrown]
    return bool(left) and not duel.higher(left[0])


def can_wait(duel: Duel) -> Statement | None:
    """Why the queen or a high heart is kept, when it could be thrown now."""
    other = duel.other
    if not duel.is_discard or duel.same_suit or not duel.out[other.suit]:
        return None
    if other is QUEEN_OF_SPADES and (spades := len(duel.mine[Suit.SPADES]) - 1):
        return Statement("she_can_wait", figures=(spades,))
    is_high_heart = other in HEARTS and duel.lower(other) > duel.higher(other)
    if is_high_heart and duel.card is not QUEEN_OF_SPADES and duel.guards(other):
        return Statement("a_heart_can_wait", figures=(duel.guards(other),))
    return None


def _is_less_guarded(duel: Duel) -> bool:
    own, other = duel.guards(duel.card), duel.guards(duel.other)
    return 2 * own < other and duel.looks_dangerous(duel.card) and bool(duel.out[duel.other.suit])


def _leads_a_danger(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if not duel.lower(card):
        return None
    if is_safe_to_win(duel) and duel.height(card) > max(duel.height(other), 1 / 3):
        return Statement("cashes_early", suit=card.suit, figures=(len(duel.out[card.suit]),))
    if duel.is_loser(other) and card is not QUEEN_OF_SPADES:
        return Statement("leads_before_an_exit", suit=other.suit)
    if duel.higher(card) and _is_less_guarded(duel):
        return Statement("leads_the_unguarded", figures=(duel.guards(card), duel.guards(other)))
    return None


def guards(duel: Duel, culprit: Card) -> Statement | None:
    other = duel.other
    if (
        duel.same_suit
        or other.suit is not culprit.suit
        or other is culprit
        or not duel.out[other.suit]
    ):
        return None
    if culprit is QUEEN_OF_SPADES:
        return Statement("guards_her", figures=(len(duel.mine[Suit.SPADES]) - 1,))
    if culprit in SPADE_HONOURS and duel.queen_is_out and other < QUEEN_OF_SPADES:
        return Statement("guards_an_honour", frozenset({culprit}))
    if duel.higher(other) > duel.higher(culprit):
        return Statement("guards", frozenset({culprit}), suit=other.suit)
    return None


def makes_a_void(duel: Duel, culprit: Card) -> Statement | None:
    suit = duel.card.suit
    left, other_left = len(duel.mine[suit]) - 1, len(duel.mine[duel.other.suit]) - 1
    # With one card left there is nothing to choose, void or not.
    has_a_choice = len(duel.hand) - 1 - left >= 2
    if (
        duel.same_suit
        or culprit.suit is suit
        or not has_a_choice
        or not duel.throws_more(culprit, suit)
    ):
        return None
    outlasts = len(duel.out[suit]) > left + duel.is_lead
    if left > 1 or not outlasts or (other_left <= left and duel.out[duel.other.suit]):
        return None
    if not duel.looks_dangerous(culprit):
        return None
    return Statement("nears_a_void" if left else "makes_a_void", frozenset({culprit}), suit=suit)
