"""Pass the three cards whose loss leaves the safest hand."""

from itertools import combinations, product

from game.bots.partner import kept_from_partner
from game.bots.situation import SPADE_HONOURS, Prices, by_suit, prices_of
from game.engine import JACK_OF_DIAMONDS, PASS_SIZE, QUEEN_OF_SPADES, Card, Cards, SeatView, Suit

# Estimates from ordinary Hearts strategy, in points. The arena measures them as a whole.
QUEEN_DANGER = (9.0, 8.0, 6.0, 3.0, 0.5, 0.0)  # by the number of other spades held
HONOUR_DANGER = (4.5, 4.0, 2.5, 1.0, 0.3, 0.0)  # of the ace or king, by the low spades held
STUCK_SHARE = (0.8, 0.7, 0.5, 0.3, 0.15, 0.05)  # of their own points, where they have any
GUARD_WORTH = 0.6  # of each low spade: the queen may arrive in the pass
RANK_DANGER = (0.16, 0.16, 0.22)  # of each rank above a safe one, in clubs, diamonds and hearts
SAFE_RANKS = (3, 6, 10, 12)  # for the lowest card of a suit, the next, and so on
SHORTNESS_WORTH = (1.2, 0.6, 0.2)  # of a void, a single card and two cards
JACK_WORTH = 2.5  # of the jack of diamonds or a card that can catch it, when it counts


def safe_pass(view: SeatView) -> Cards:
    # Suits are judged apart, so it is enough to know the best way to shorten each one.
    options = [
        _best_removals(view, suit, held)
        for suit, held in zip(Suit, by_suit(view.dealt), strict=True)
    ]
    shares = (
        [options[suit][count] for suit, count in enumerate(counts)]
        for counts in _SHARES
        if all(count < len(options[suit]) for suit, count in enumerate(counts))
    )
    best = min(shares, key=lambda share: sum([danger for danger, _ in share]))
    return frozenset(card for _, removed in best for card in removed)


_SHARES = [counts for counts in product(range(4), repeat=4) if sum(counts) == PASS_SIZE]


def _best_removals(
    view: SeatView, suit: Suit, held: list[Card]
) -> list[tuple[float, tuple[Card, ...]]]:
    """For 0 to 3 cards passed from a suit: the least danger left, and which cards go."""
    prices, jack_counts = prices_of(view.rules.variant), view.rules.jack_of_diamonds
    weight = prices.heart if suit is Suit.HEARTS else 1
    staying = kept_from_partner(view)
    highest = [card for card in held if card not in staying][-4:]

    def danger_without(removed: tuple[Card, ...]) -> float:
        kept = [card for card in held if card not in removed]
        if suit is Suit.SPADES:
            return _spade_danger(kept, prices)
        catchers = sum(card >= JACK_OF_DIAMONDS for card in kept) if suit is Suit.DIAMONDS else 0
        return _plain_danger(suit, kept, weight) - JACK_WORTH * catchers * jack_counts

    return [
        min((danger_without(removed), removed) for removed in combinations(highest, count))
        for count in range(min(len(highest), PASS_SIZE) + 1)
    ]


def _spade_danger(spades: list[Card], prices: Prices) -> float:
    guards = sum([card < QUEEN_OF_SPADES for card in spades])
    if QUEEN_OF_SPADES in spades:
        danger = QUEEN_DANGER[min(len(spades), len(QUEEN_DANGER)) - 1]
    else:
        honours = len(SPADE_HONOURS.intersection(spades))
        danger = honours * HONOUR_DANGER[min(guards, len(HONOUR_DANGER) - 1)]
    own_points = sum([price for card, price in prices.honours.items() if card in spades])
    stuck = own_points * STUCK_SHARE[min(guards, len(STUCK_SHARE) - 1)]
    return (danger - GUARD_WORTH * guards) * prices.queen + stuck


def _plain_danger(suit: Suit, held: list[Card], weight: float) -> float:
    """High cards are dangerous only when there are too few low ones to play first."""
    excess = sum([max(0, card.rank - safe) for card, safe in zip(held, SAFE_RANKS, strict=False)])
    is_short = suit is not Suit.HEARTS and len(held) < len(SHORTNESS_WORTH)
    return RANK_DANGER[suit] * excess * weight - (SHORTNESS_WORTH[len(held)] if is_short else 0)
