"""Why two cards come to the same thing, or nearly."""

from game.coach.reason import Statement
from game.coach.reasons import merits
from game.coach.reasons.pair import MovePair
from game.engine import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, points

FEW_BETWEEN = 2  # cards still out, between two that play alike


def similarity(pair: MovePair) -> Statement | None:
    """What the cards have in common, when nothing speaks for either."""
    if pair.view.is_passing:
        return Statement("are_neighbours") if are_neighbours(pair) else None
    card, other = pair.card, pair.other
    if len(pair.hand) == 2:
        return Statement("only_the_order")
    if pair.is_lead and pair.is_loser(card) and pair.is_loser(other):
        return Statement("both_give_up_the_lead")
    if pair.surely_wins(card) and pair.surely_wins(other) and not pair.same_suit:
        return Statement("both_win")
    loses_now = not (pair.beats_table(card) or pair.beats_table(other))
    if loses_now and not pair.lower(card) + pair.lower(other):
        return Statement("both_are_safe_to_keep")
    if pair.is_discard and all(pair.lower(it) and not pair.higher(it) for it in (card, other)):
        return Statement("both_are_top_cards")
    if pair.follows and pair.beats_table(card) != pair.beats_table(other):
        is_plain = _are_plain(pair) and not (pair.between or pair.has_penalty(card))
        return Statement("lead_or_not") if is_plain else None
    return None if merits.safe_to_keep(pair) else near_in_rank(pair)


def at_least(pair: MovePair) -> list[Statement]:
    """What can still be said of the cards, when neither has a merit over the other."""
    card, other = pair.card, pair.other
    if pair.view.is_passing:
        are_guarded = _differ_in_one(pair) and all(map(pair.guards, (card, other)))
        are_high = all(map(pair.looks_dangerous, (card, other)))
        return [Statement("both_have_guards")] if are_guarded and are_high else []
    if pair.is_discard and all(is_a_danger(pair, each) for each in (card, other)):
        return [Statement("both_are_dangers")]
    if pair.follows and not pair.beats_table(max(card, other)):
        return [pair.under("both_stay_under")]
    if pair.same_suit and pair.surely_wins(min(card, other)):
        return [Statement("both_win")]
    return []


def are_neighbours(pair: MovePair) -> bool:
    """Of two passes."""
    is_next = _are_plain(pair) and abs(pair.card - pair.other) == 1
    return pair.view.is_passing and is_next


def is_a_danger(pair: MovePair, card: Card) -> bool:
    is_a_guard = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
    is_a_prize = card is JACK_OF_DIAMONDS and pair.has_jack
    if is_a_prize or (pair.has_queen and card > QUEEN_OF_SPADES and not pair.penalty(card)):
        return False
    if is_a_guard and (pair.queen_is_out or pair.has_queen):
        return False
    return (card is QUEEN_OF_SPADES or pair.height(card) > 1 / 2) and pair.is_exposed(card)


def near_in_rank(pair: MovePair) -> Statement | None:
    play_alike = pair.beats_table(pair.card) == pair.beats_table(pair.other)
    # Of a suit with few cards left, one or two in between are most of it.
    is_near = 0 < pair.between <= min(FEW_BETWEEN, len(pair.out[pair.card.suit]) / 4)
    if _are_plain(pair) and play_alike and is_near:
        return Statement("are_near_in_rank", suit=pair.card.suit, figures=(pair.between,))
    return None


def low_card(pair: MovePair) -> Statement | None:
    lowest = pair.mine[pair.card.suit][0]
    is_kept = lowest not in pair.best.cards | pair.rival.cards
    if (
        _are_plain(pair)
        and is_kept
        and lowest < min(pair.card, pair.other)
        and pair.is_exit(lowest)
    ):
        return Statement("rival_keeps_a_low_card", frozenset({lowest}))
    return None


def _differ_in_one(pair: MovePair) -> bool:
    return len(pair.best.cards - pair.rival.cards) == 1


def _are_plain(pair: MovePair) -> bool:
    """Whether the moves differ only in a card's rank, and all in that span are worth the same."""
    low, high = sorted((pair.card, pair.other))
    held = (card for card in pair.view.unseen | pair.hand if low <= card <= high)
    spans = len({points([card], pair.view.rules) for card in held}) > 1
    return _differ_in_one(pair) and pair.same_suit and not spans
