"""A card that is being explained, and what is certain about playing it."""

from game.bots.reading import Reading
from game.coach.reason import Statement
from game.engine import PENALTY_CARDS, Card, SeatView


class Situation(Reading):
    def __init__(self, view: SeatView, card: Card, rival: Card | None = None) -> None:
        super().__init__(view)
        self.card = card
        self.suit = card.suit
        self.rival = rival  # the card that this one is being preferred to, if any
        self.is_lead = view.trick.led is None
        self.follows = card.suit is view.trick.led
        self.is_discard = not self.is_lead and not self.follows
        self.is_last = not self.behind
        self.ducks = self.follows and not self.beats_table(card)
        self.could_win = any(map(self.beats_table, self.legal))
        self.points_are_out = not PENALTY_CARDS.isdisjoint(view.unseen)
        self.has_penalty = not PENALTY_CARDS.isdisjoint((*view.trick.cards, card))

    def surely_wins(self, card: Card) -> bool:
        is_safe = not self.higher(card) or self.void_behind(card.suit) == self.behind
        return self.beats_table(card) and is_safe

    def is_top_of(self, some: list[Card]) -> bool:
        """Whether the card is the highest of these, or as good as."""
        return self.higher(self.card) == self.higher(max(some))

    @property
    def is_high(self) -> bool:
        """Whether the card beats more of the others' cards in its suit than beat it."""
        return self.lower(self.card) > self.higher(self.card)

    @property
    def invites_discards(self) -> bool:
        """Whether it is a lead that could win, in a suit that another seat is known to lack."""
        could_cost = self.is_lead and self.points_are_out and self.lower(self.card)
        return bool(could_cost and self.void_behind(self.suit))

    def about_the_winner(self, kind: str) -> Statement:
        """A statement that names the card winning the trick so far, and whose it is."""
        return Statement(kind, frozenset({self.trick.best_card}), (self.trick.winner,))
