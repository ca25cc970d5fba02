"""Do not end a match that is lost, while there is another card to play."""

from game.bots.reading import Reading
from game.engine import PENALTY_CARDS, Card, add_scores, points


def loses_the_match(reading: Reading, card: Card) -> bool:
    """Whether the trick would take its winner to the target, with this seat well behind."""
    view, trick = reading.view, reading.trick.with_card(card)
    if max(view.totals) + points(PENALTY_CARDS, view.rules) < view.rules.target:
        return False
    best = trick.best_card
    is_settled = not reading.higher(best) or reading.void_behind(best.suit) == reading.behind
    # While the trick may still change hands, it is enough to add nothing to it.
    if not is_settled and (card is best or card not in PENALTY_CARDS):
        return False
    before = add_scores(view.totals, view.points)
    after = list(before)
    after[trick.winner] += points(trick.cards, view.rules)
    still_out = points(PENALTY_CARDS - view.played - {card}, view.rules)
    is_well_behind = after[view.seat] - min(after) > still_out / 2
    return max(before) < view.rules.target <= max(after) and is_well_behind
