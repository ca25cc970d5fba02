"""Group a seat's legal cards into runs that have the same effect."""

from game.engine.cards import Card
from game.engine.legality import legal_plays
from game.engine.view import SeatView


def distinct_plays(view: SeatView) -> list[tuple[Card, ...]]:
    """The legal cards in runs, lowest first.

    A run's cards are worth the same, and no card still in play can tell them apart.
    """
    live = view.unseen | {view.trick.best_card} if view.trick.cards else view.unseen
    worth = view.rules.card_points.get

    def are_equal(low: Card, high: Card) -> bool:
        is_alike = low.suit is high.suit and worth(low) == worth(high)
        return is_alike and live.isdisjoint(range(low + 1, high))

    runs: list[tuple[Card, ...]] = []
    for card in sorted(legal_plays(view)):
        if runs and are_equal(runs[-1][-1], card):
            runs[-1] += (card,)
        else:
            runs.append((card,))
    return runs
