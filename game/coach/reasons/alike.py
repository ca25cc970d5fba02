"""Why two cards come to the same thing, or nearly."""

from game.coach.reason import Statement
from game.coach.reasons import merits
from game.coach.reasons.duel import Duel
from game.engine import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, points

FEW_BETWEEN = 2  # cards still out, between two that play alike


def likeness(duel: Duel) -> Statement | None:
    """What the cards have in common, when nothing speaks for either."""
    if duel.view.is_passing:
        return Statement("are_neighbours") if are_neighbours(duel) else None
    card, other = duel.card, duel.other
    if len(duel.hand) == 2:
        return Statement("only_the_order")
    if duel.is_lead and duel.is_loser(card) and duel.is_loser(other):
        return Statement("both_give_up_the_lead")
    if duel.surely_wins(card) and duel.surely_wins(other) and not duel.same_suit:
        return Statement("both_win")
    loses_now = not (duel.beats_table(card) or duel.beats_table(other))
    if loses_now and not duel.lower(card) + duel.lower(other):
        return Statement("both_are_safe_to_keep")
    if duel.is_discard and all(duel.lower(it) and not duel.higher(it) for it in (card, other)):
        return Statement("both_are_top_cards")
    if duel.follows and duel.beats_table(card) != duel.beats_table(other):
        is_plain = _are_plain(duel) and not (duel.between or duel.has_penalty(card))
        return Statement("lead_or_not") if is_plain else None
    return None if merits.safe_to_keep(duel) else near_in_rank(duel)


def at_least(duel: Duel) -> list[Statement]:
    """What can still be said of the cards, when neither has a merit over the other."""
    card, other = duel.card, duel.other
    if duel.view.is_passing:
        are_guarded = _differ_in_one(duel) and all(map(duel.guards, (card, other)))
        are_high = all(map(duel.looks_dangerous, (card, other)))
        return [Statement("both_have_guards")] if are_guarded and are_high else []
    if duel.is_discard and all(is_a_danger(duel, each) for each in (card, other)):
        return [Statement("both_are_dangers")]
    if duel.follows and not duel.beats_table(max(card, other)):
        return [duel.under("both_stay_under")]
    if duel.same_suit and duel.surely_wins(min(card, other)):
        return [Statement("both_win")]
    return []


def are_neighbours(duel: Duel) -> bool:
    """Of two passes."""
    is_next = _are_plain(duel) and abs(duel.card - duel.other) == 1
    return duel.view.is_passing and is_next


def is_a_danger(duel: Duel, card: Card) -> bool:
    is_a_guard = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
    is_a_prize = card is JACK_OF_DIAMONDS and duel.has_jack
    if is_a_prize or (duel.has_queen and card > QUEEN_OF_SPADES and not duel.penalty(card)):
        return False
    if is_a_guard and (duel.queen_is_out or duel.has_queen):
        return False
    return (card is QUEEN_OF_SPADES or duel.height(card) > 1 / 2) and duel.is_exposed(card)


def near_in_rank(duel: Duel) -> Statement | None:
    play_alike = duel.beats_table(duel.card) == duel.beats_table(duel.other)
    # Of a suit with few cards left, one or two in between are most of it.
    is_near = 0 < duel.between <= min(FEW_BETWEEN, len(duel.out[duel.card.suit]) / 4)
    if _are_plain(duel) and play_alike and is_near:
        return Statement("are_near_in_rank", suit=duel.card.suit, figures=(duel.between,))
    return None


def low_card(duel: Duel) -> Statement | None:
    lowest = duel.mine[duel.card.suit][0]
    is_kept = lowest not in duel.best.cards | duel.rival.cards
    if (
        _are_plain(duel)
        and is_kept
        and lowest < min(duel.card, duel.other)
        and duel.is_exit(lowest)
    ):
        return Statement("rival_keeps_a_low_card", frozenset({lowest}))
    return None


def _differ_in_one(duel: Duel) -> bool:
    return len(duel.best.cards - duel.rival.cards) == 1


def _are_plain(duel: Duel) -> bool:
    """Whether the moves differ only in a card's rank, and all in that span are worth the same."""
    low, high = sorted((duel.card, duel.other))
    held = (card for card in duel.view.unseen | duel.hand if low <= card <= high)
    spans = len({points([card], duel.view.rules) for card in held}) > 1
    return _differ_in_one(duel) and duel.same_suit and not spans
