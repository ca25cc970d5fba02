"""Try to take every point."""

from game.bots.reading import Reading, by_suit
from game.engine import (
    DECK,
    HEARTS,
    PASS_SIZE,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    SeatView,
    Suit,
)


def losers(mine: list[Card], out: list[Card]) -> int:
    """How many tricks a suit loses if led from the top, when the others' cards split evenly."""
    rounds = min(len(mine), (len(out) + 3) // 2, len(out))
    lost = 0
    for card in mine[: -rounds - 1 : -1] if rounds else ():
        if out[-1 - lost] > card:
            lost += 1
    return lost


def has_moon_hand(view: SeatView) -> bool:
    kept = view.dealt - moon_pass(view)
    lost = list(map(losers, by_suit(kept), by_suit(frozenset(DECK) - kept)))
    return not lost[Suit.HEARTS] and sum(lost) <= 1


def moon_pass(view: SeatView) -> Cards:
    """Pass the likeliest losers: low cards in short suits, and low hearts above all."""
    mine = by_suit(view.dealt)

    def strength(card: Card) -> int:
        return card.rank + 2 * len(mine[card.suit]) - 2 * (card in HEARTS)

    return frozenset(sorted(sorted(view.dealt), key=strength)[:PASS_SIZE])


def is_moon_on(reading: Reading) -> bool:
    view = reading.view
    takers = reading.point_takers()
    if takers not in ([], [view.seat]):
        return False
    lost = list(map(losers, reading.mine, reading.out))
    return not lost[Suit.HEARTS] and sum(lost) <= (0 if takers else 1)


def moon_play(reading: Reading) -> Card:
    legal, led = reading.legal, reading.trick.led
    if led is None:
        return min(
            legal, key=lambda c: (reading.higher(c), c in HEARTS, -len(reading.mine[c.suit]))
        )
    if not reading.mine[led]:
        return max(legal, key=lambda c: (c not in PENALTY_CARDS, reading.higher(c)))
    if led is Suit.HEARTS or not PENALTY_CARDS.isdisjoint(reading.trick.cards):
        return legal[-1]
    return min(legal, key=lambda c: (c is QUEEN_OF_SPADES, c))
