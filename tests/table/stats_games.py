"""Real games at the moments that the statistics count, and a player who lives through them."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from game.engine import (
    STANDARD_RULES,
    Deal,
    Match,
    Passing,
    PastDeal,
    Setup,
    Suit,
    Variant,
    shuffled_hands,
)
from game.engine.cards import DECK
from game.table.game import Game
from game.table.modes import Mode
from game.table.seating import SOLO
from game.table.stats.figures import derive
from game.table.stats.recording import makes_records, solo_records

MINUTE = 60_000
DAY = 24 * 60 * MINUTE
NEW_YEAR = 1_767_225_600_000  # 2026-01-01, at midnight UTC

# Totals before a last deal, from which the player is sure of each result.
WINNING, LOSING, OPEN = (10, 100, 100, 100), (130, 0, 30, 60), (0, 0, 0, 0)

_ids = count()


def one_suit_each(*suits):
    """South's suit first. The seat with the clubs takes every trick, and so the moon."""
    return tuple(frozenset(card for card in DECK if card.suit is suit) for suit in suits)


SOUTH_SHOOTS = one_suit_each(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
WEST_SHOOTS = one_suit_each(Suit.SPADES, Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
ORDINARY = shuffled_hands(Random(1))


@cache
def _last_trick(hands, totals, rules):
    deal = before = Deal.from_setup(Setup(hands, Passing.HOLD, rules, totals))
    while not deal.is_over:
        before, deal = deal, deal.play(deal.turn, min(deal.legal))
    return before, deal


def scoring(totals=OPEN, hands=ORDINARY, number=1, rules=STANDARD_RULES, **fields):
    """A game just before and just after the last card of its deal of this number."""
    before, after = _last_trick(hands, totals, rules)
    past = (PastDeal("", OPEN),) * (number - 1)
    game = Game(f"game-{next(_ids)}", Mode.MATCH, "medium", "seed", Match(before, past), SOLO)
    game = replace(game, **fields)
    return game, game.with_deal(after)


def new_match():
    return Game(
        f"game-{next(_ids)}",
        Mode.MATCH,
        "medium",
        "",
        Match.from_hands(STANDARD_RULES, ORDINARY),
        SOLO,
    )


def daily(day):
    return scoring(number=4, mode=Mode.DAILY, day=day)


class Player:
    """Holds a list of records, and a clock that moves on a minute with each action."""

    def __init__(self):
        self.by_id = {}
        self.now = NEW_YEAR

    @property
    def records(self):
        return list(self.by_id.values())

    @property
    def stats(self):
        return derive(self.records)

    @property
    def totals(self):
        return self.stats.of(Variant.CLASSIC).totals

    def act(self, before, after):
        self.now += MINUTE
        if makes_records(before, after):
            for record in solo_records(before, after, self.now, lambda: self.stats):
                self.by_id.setdefault(record.id, record)
        return self

    def play(self, results, **fields):
        """A match for each letter: Won, Lost, or Abandoned after one deal."""
        for result in results:
            before, after = scoring({"W": WINNING, "L": LOSING, "A": OPEN}[result], **fields)
            self.act(before, after).act(after, new_match())
        return self
