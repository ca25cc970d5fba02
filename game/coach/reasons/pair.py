"""Two moves in one position, and how they fared on the same deals."""

from functools import cached_property

import numpy as np

from game.bots.situation import Situation
from game.coach.reason import GapPart, Statement
from game.coach.reasons.blame import Blame
from game.coach.samples import CERTAINTY, NOBODY, Array, Samples, mean_and_error
from game.engine import DECK, QUEEN_OF_SPADES, SUIT_CARDS, Card, Seat, SeatView, Suit

NOTABLE = 0.05  # a difference between two shares of the deals that is more than a stray few
OFTEN = 0.2  # a share of the deals from which a thing "could" happen
USUAL = 0.75  # a share of the deals at which a thing "should" happen

_SUIT_OF = np.array([card.suit for card in DECK])


class MovePair(Situation):
    def __init__(self, view: SeatView, best: Samples, rival: Samples, part: GapPart) -> None:
        super().__init__(view)
        self.best, self.rival, self.seat = best, rival, view.seat
        # Of two passes, these are the highest cards in which they differ.
        self.card, self.other = max(best.cards - rival.cards), max(rival.cards - best.cards)
        self.part = part  # the one to be explained
        self.side = view.rules.variant.side_of(view.seat)
        self.opponents_behind = [seat for seat in self.behind if seat not in self.side]
        self.is_lead = view.trick.led is None
        self.follows = self.card.suit is view.trick.led
        self.is_discard = not self.is_lead and not self.follows
        self.same_suit = self.card.suit is self.other.suit
        # Whether the better card stays under the trick and its rival goes over.
        self.ducks = not self.beats_table(self.card) and self.beats_table(self.other)

    def reversed(self) -> "MovePair":
        return MovePair(self.view, self.rival, self.best, self.part)

    @cached_property
    def blame(self) -> Blame:
        return Blame(self.view, self.best, self.rival, self.part)

    @cached_property
    def _more_wins(self) -> float:
        """The further share of the deals on which the better card wins now, if it is no fluke."""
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

    def penalty(self, card: Card) -> int:
        """Its penalty points."""
        return self.view.rules.variant.penalties.get(card, 0)

    def her_guards(self, spades: list[Card]) -> int:
        """How many of these can be played in the queen's place at no cost."""
        return sum(not self.penalty(card) for card in spades)

    @property
    def queen_may_fall(self) -> bool:
        """Whether an opponent who is still to play may hold her."""
        chances = (self.chance_of_holding(seat, QUEEN_OF_SPADES) for seat in self.opponents_behind)
        return self.queen_is_out and any(chances)

    def holds_the_trick(self, samples: Samples) -> bool:
        """Whether the seat that is winning the trick usually goes on to win it."""
        return bool((samples.takers[:, 0] == self.trick.winner).mean() >= USUAL)

    @property
    def all_follow(self) -> bool:
        """Whether the seats still to play usually follow the better card's suit."""
        follow = _SUIT_OF[self.best.tricks[:, 0, self.behind]] == self.card.suit
        return bool(self.behind) and bool(follow.all(axis=1).mean() >= USUAL)

    def wins_later(self, card: Card, samples: Samples) -> float:
        won = (samples.tricks[..., self.seat] == card) & (samples.takers == self.seat)
        return float(won[:, 1:].any(axis=1).mean())

    @property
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
        is_played = (tricks[..., self.seat] == self.other) & (_SUIT_OF[led] == self.other.suit)
        loses = is_played & (takers[:, 1:] != self.seat) & ((led == self.other) == as_a_lead)
        return float(loses.any(axis=1).mean())

    def led_next(self, suit: Suit, samples: Samples) -> float:
        """How often the next trick is of this suit."""
        leads = samples.tricks[np.arange(len(samples)), 1, samples.takers[:, 0]]
        return float((_SUIT_OF[leads] == suit).mean())

    def ways_of_the_queen(self, samples: Samples) -> tuple[Array, Array]:
        """By deal, whether she is discarded, and whether this seat leads her."""
        leaders = np.insert(samples.takers[:, :-1], 0, self.trick.leader, axis=1)
        led = np.take_along_axis(samples.tricks, leaders[..., None], axis=2)[..., 0]
        is_thrown = (samples.tricks == QUEEN_OF_SPADES).any(axis=2) & (_SUIT_OF[led] != Suit.SPADES)
        is_led = (led == QUEEN_OF_SPADES) & (leaders == self.seat)
        return is_thrown.any(axis=1), is_led.any(axis=1)

    def stays_off_lead(self, samples: Samples) -> float:
        """How often the seat wins no more tricks."""
        return float((samples.takers != self.seat).all(axis=1).mean())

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

    def surely_wins(self, card: Card) -> bool:
        is_safe = not self.higher(card) or self.void_behind(card.suit) == self.behind
        return self.beats_table(card) and is_safe

    def is_loser(self, card: Card) -> bool:
        """Whether every card still out in its suit beats it, and there is one."""
        return not self.lower(card) and bool(self.higher(card))

    def is_exit(self, card: Card) -> bool:
        """Whether it would probably give up the lead."""
        return self.higher(card) >= max(2 * self.lower(card), 1)

    @property
    def is_less_guarded(self) -> bool:
        """Whether the better card is a bare danger, where the rival has cards to duck with."""
        card, top = self.card, self.mine[self.card.suit][-1]
        is_bare = not self.guards(card) and self.higher(top) == self.higher(card)
        return is_bare and self.guards(self.other) > 1 and self.looks_dangerous(card)

    def is_last_exit(self, card: Card) -> bool:
        """Whether it is an exit, and this hand has none as good in the suit."""
        as_good = sum(self.lower(each) <= self.lower(card) for each in self.mine[card.suit])
        return self.is_exit(card) and as_good == 1

    def is_exposed(self, card: Card, without: Card | None = None) -> bool:
        """Whether leads of its suit could force it to win, although the seat ducks when it can."""
        mine = [each for each in self.mine[card.suit] if each <= card and each is not without]
        out = self.out[card.suit]
        return len(mine) <= len(out) and any(a > b for a, b in zip(mine, out, strict=False))

    @property
    def between(self) -> int:
        """The cards still out that lie between two of one suit."""
        return abs(self.lower(self.card) - self.lower(self.other))

    def height(self, card: Card) -> float:
        """The share of its suit's other cards that it beats."""
        return self.lower(card) / out if (out := len(self.out[card.suit])) else 1.0

    def danger(self, card: Card) -> tuple[bool, bool, int]:
        """For sorting: what a player most wants to be rid of."""
        return (
            card is QUEEN_OF_SPADES,
            card > QUEEN_OF_SPADES and self.queen_is_out,
            self.lower(card),
        )

    def looks_dangerous(self, card: Card) -> bool:
        return card is QUEEN_OF_SPADES or 2 * self.lower(card) >= len(self.out[card.suit]) > 0

    def worst_of(self, culprit: Card) -> Card:
        """The card of the culprit's suit that a player would throw first."""
        kept = [card for card in self.mine[culprit.suit] if card not in self.best.cards]
        return culprit if culprit is QUEEN_OF_SPADES or not kept else kept[-1]

    def guards(self, card: Card) -> int:
        """The low cards of its suit in this hand, other than its equals."""
        lower = (each for each in self.mine[card.suit] if self.higher(each) > self.higher(card))
        return sum(self.height(each) <= 1 / 2 for each in lower)

    def has_penalty(self, card: Card) -> bool:
        return not self.penalty_cards.isdisjoint((*self.trick.cards, card))

    def may_throw_points(self, seat: Seat, led: Suit) -> bool:
        """Whether the seat, if it has none of the suit, would put a point on this trick."""
        if seat in self.side or not (self.view.tricks or self.view.rules.first_trick_points):
            return False
        loose = (self.penalty_cards & self.view.unseen) - SUIT_CARDS[led]
        return any(self.chance_of_holding(seat, card) for card in loose)

    def throwers(self, led: Suit) -> list[Seat]:
        """The seats still to play that have shown out of the suit and may have a point to throw."""
        return [seat for seat in self.void_behind(led) if self.may_throw_points(seat, led)]

    def points_may_fall(self, led: Suit) -> bool:
        return any(self.may_throw_points(seat, led) for seat in self.behind)

    def throws_more(self, card: Card, led: Suit | None = None) -> bool:
        """Whether the better move gives notably more chances to discard this card later."""
        return self._thrown(self.best, card, led) > self._thrown(self.rival, card, led) + NOTABLE

    def _thrown(self, samples: Samples, card: Card, led: Suit | None) -> float:
        later = samples.tricks[:, 1:]
        suits = _SUIT_OF[np.take_along_axis(later, samples.takers[:, :-1, None], axis=2)[..., 0]]
        is_discard = suits != card.suit if led is None else suits == led
        return float(((later[..., self.seat] == card) & is_discard).any(axis=1).mean())

    def under(self, kind: str, *figures: float) -> Statement:
        """A statement that names the card winning the trick so far, and whose it is."""
        best = frozenset({self.trick.best_card})
        return Statement(kind, best, (self.trick.winner,), self.trick.led, figures)

    def standing(self, kind: str, card: Card) -> Statement:
        """A statement of how many cards still out this one beats, and how many beat it."""
        figures = (self.lower(card), self.higher(card))
        return Statement(kind, frozenset({card}), suit=card.suit, figures=figures)
