"""Two moves in one position, and what the simulated deals show of them."""

from copy import copy
from functools import cached_property

import numpy as np

from game.bots.situation import SPADE_HONOURS
from game.coach.parts import taken
from game.coach.reason import GapPart, Statement
from game.coach.reasons.blame import Blame
from game.coach.reasons.position import Position
from game.coach.reasons.thresholds import NOTABLE, OFTEN, USUAL
from game.coach.samples import CERTAINTY, NOBODY, Array, Samples, mean_and_error
from game.engine import DECK, NO_CARDS, QUEEN_OF_SPADES, Card, Cards, Seat, SeatView, Suit

SUIT_OF = np.array([card.suit for card in DECK])


class MovePair(Position):
    """`best` and `rival` are the moves' results, and `card` and `other` are their cards."""

    def __init__(
        self, view: SeatView, best: Samples, rival: Samples, part: GapPart, is_traced: bool = True
    ) -> None:
        super().__init__(view)
        self.best, self.rival = best, rival
        self.part = part  # the one to be explained
        self.is_traced = is_traced  # whether to ask the deals where that part arises
        self.facts: list[Statement] = []  # what the reason rests on, once that is chosen
        self.unexplained: Cards = NO_CARDS  # the cards of a pass that still need a purpose
        self.given, self.kept = best.cards - rival.cards, rival.cards - best.cards
        # Of two passes, these are the highest cards in which they differ.
        self.card, self.other = max(self.given), max(self.kept)
        self.follows = self.card.suit is view.trick.led
        self.is_discard = not self.is_lead and not self.follows
        self.same_suit = self.card.suit is self.other.suit
        # Whether the better card stays under the trick and its rival goes over.
        self.ducks = not self.beats_table(self.card) and self.beats_table(self.other)

    def about(self, part: GapPart, is_traced: bool = True) -> "MovePair":
        return MovePair(self.view, self.best, self.rival, part, is_traced)

    def after(self, facts: list[Statement]) -> "MovePair":
        pair = copy(self)
        pair.facts = facts
        return pair

    @cached_property
    def reversed(self) -> "MovePair":
        return MovePair(self.view, self.rival, self.best, self.part)

    @cached_property
    def blame(self) -> Blame:
        return Blame(self.view, self.best, self.rival, self.part)

    @property
    def is_level(self) -> bool:
        """Whether the moves did equally well in every deal."""
        return bool((self.best.loss == self.rival.loss).all())

    @cached_property
    def rival_risks_the_trick(self) -> bool:
        """Whether the rival can win, and with a partner, whether the side then wins more often."""
        if not self.beats_table(self.other):
            return False
        own, other = self.side_wins_now(self.best), self.side_wins_now(self.rival)
        return self.partner is None or own < other

    @property
    def spares_any_partner(self) -> bool:
        """Whether points on this trick should go to an opponent, where there is a partner."""
        return self.partner is None or 1 - self.side_wins_now(self.best) >= USUAL

    def left(self, suit: Suit, move: Samples) -> list[Card]:
        """The seat's cards of a suit after the move, lowest first."""
        return [card for card in self.mine[suit] if card not in move.cards]

    @cached_property
    def _more_wins(self) -> float:
        """How much more often the better card wins now, or 0 if that could be luck."""
        wins = [1.0 * (each.takers[:, 0] == self.seat) for each in (self.best, self.rival)]
        more, error = mean_and_error(wins[0] - wins[1])
        return more if abs(more) > max(NOTABLE, CERTAINTY * error) else 0

    @property
    def wins_less_often(self) -> bool:
        return self._more_wins < 0

    @property
    def wins_more_often(self) -> bool:
        return self._more_wins > 0

    def wins_now(self, samples: Samples) -> float:
        return float((samples.takers[:, 0] == self.seat).mean())

    def side_wins_now(self, samples: Samples) -> float:
        return float(np.isin(samples.takers[:, 0], self.side).mean())

    def holds_the_trick(self, samples: Samples) -> bool:
        """Whether the seat that is winning the trick usually goes on to win it."""
        return bool((samples.takers[:, 0] == self.trick.winner).mean() >= USUAL)

    @cached_property
    def is_safe_to_win(self) -> bool:
        """Whether the better card's trick is clean, and those still to play usually follow suit."""
        card = self.card
        if self.has_penalty(card) or (card in SPADE_HONOURS and self.queen_is_out):
            return False
        follow = SUIT_OF[self.best.tricks[:, 0, self.behind]] == card.suit
        is_plentiful = len(self.out[card.suit]) > 2 * len(self.behind) > 0
        return is_plentiful and bool(follow.all(axis=1).mean() >= USUAL)

    def wins_later(self, card: Card, samples: Samples) -> float:
        won = (samples.tricks[..., self.seat] == card) & (samples.takers == self.seat)
        return float(won[:, 1:].any(axis=1).mean())

    @cached_property
    def would_win_later(self) -> bool:
        """Whether the better card could be forced to win if it were kept, and often does win."""
        is_exposed = self.is_exposed(self.card, without=self.other)
        is_borne_out = self.looks_dangerous(self.card) and self.rival.is_clearly_behind(self.best)
        least = NOTABLE if is_borne_out else OFTEN
        return is_exposed and self.wins_later(self.card, self.rival) >= least

    def loses_later(self, *, as_a_lead: bool) -> float:
        """How often the kept rival goes on to lose a trick of its suit, led or following."""
        tricks, takers = self.best.tricks[:, 1:], self.best.takers
        led = np.take_along_axis(tricks, takers[:, :-1, None], axis=2)[..., 0]
        is_played = (tricks[..., self.seat] == self.other) & (SUIT_OF[led] == self.other.suit)
        loses = is_played & (takers[:, 1:] != self.seat) & ((led == self.other) == as_a_lead)
        return float(loses.any(axis=1).mean())

    def takes(self, part: GapPart, samples: Samples) -> Array:
        """By deal, whether the side goes on to take any card of the part."""
        return np.asarray(taken(self.view, samples, part).any(axis=1))

    def takes_her(self, samples: Samples) -> Array:
        return self.takes(GapPart.QUEEN, samples)

    def queen_is_thrown(self, samples: Samples) -> Array:
        """By deal, whether she is discarded."""
        is_her_trick = (samples.tricks == QUEEN_OF_SPADES).any(axis=2)
        _, led = self._leads(samples)
        return np.asarray((is_her_trick & (SUIT_OF[led] != Suit.SPADES)).any(axis=1))

    def leads_the_queen(self, samples: Samples) -> Array:
        """By deal, whether this seat leads her."""
        leaders, led = self._leads(samples)
        return np.asarray(((led == QUEEN_OF_SPADES) & (leaders == self.seat)).any(axis=1))

    def _leads(self, samples: Samples) -> tuple[Array, Array]:
        """By deal and trick, the seat that leads and its card."""
        leaders = np.insert(samples.takers[:, :-1], 0, self.trick.leader, axis=1)
        return leaders, np.take_along_axis(samples.tricks, leaders[..., None], axis=2)[..., 0]

    def spoilers(self, shooter: Seat | Array) -> tuple[Array, Array]:
        """By deal, the card and the seat that first win a point that the shooter needs."""
        tricks, takers = self.best.tricks, self.best.takers
        spoils = np.isin(tricks, list(self.penalty_cards)).any(axis=2) & (takers != shooter)
        deals, trick = np.arange(len(self.best)), spoils.argmax(axis=1)
        seats = takers[deals, trick]
        return tricks[deals, trick, seats], seats

    @property
    def is_the_likelier_winner(self) -> bool:
        """Whether the better card, if it is kept, wins a trick more often than its rival does."""
        kept = self.wins_later(self.card, self.rival), self.wins_later(self.other, self.best)
        return kept[0] > kept[1] + NOTABLE

    def shoots(self, samples: Samples) -> float:
        return float((samples.shooter == self.seat).mean())

    def partner_shoots(self, samples: Samples) -> float:
        return float(np.isin(samples.shooter, self.side).mean()) - self.shoots(samples)

    def concedes(self, samples: Samples) -> Array:
        deals: Array = ~np.isin(samples.shooter, [NOBODY, *self.side])
        return deals

    @property
    def between(self) -> int:
        """How many cards still out lie between two of one suit."""
        return abs(self.lower(self.card) - self.lower(self.other))

    def worst_of(self, culprit: Card) -> Card:
        """The card of the culprit's suit that a player would throw first."""
        kept = [card for card in self.mine[culprit.suit] if card not in self.best.cards]
        return culprit if culprit is QUEEN_OF_SPADES or not kept else kept[-1]

    def throws_more(self, card: Card, led: Suit | None = None) -> bool:
        """Whether the better move gives notably more chances to discard this card later."""
        return self._thrown(self.best, card, led) > self._thrown(self.rival, card, led) + NOTABLE

    def _thrown(self, samples: Samples, card: Card, led: Suit | None) -> float:
        later = samples.tricks[:, 1:]
        suits = SUIT_OF[np.take_along_axis(later, samples.takers[:, :-1, None], axis=2)[..., 0]]
        is_discard = suits != card.suit if led is None else suits == led
        return float(((later[..., self.seat] == card) & is_discard).any(axis=1).mean())
