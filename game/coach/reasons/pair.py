"""Two moves in one position, and the questions that rules ask about them."""

from copy import copy
from functools import cached_property

import numpy as np

from game.bots.situation import SPADE_HONOURS, Situation
from game.coach.measure import can_end_the_match
from game.coach.parts import costly_cards, taken
from game.coach.reason import PENALTIES, Details, GapPart, Statement
from game.coach.reasons.blame import Blame, Source
from game.coach.reasons.thresholds import NOTABLE, OFTEN, USUAL
from game.coach.samples import CERTAINTY, NOBODY, Array, Samples, mean_and_error
from game.engine import (
    DECK,
    JACK_OF_DIAMONDS,
    NO_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    SUIT_CARDS,
    Card,
    Cards,
    Seat,
    SeatView,
    Suit,
)

LEAST_SHARE = 0.25  # of a part, that a source must hold to be named as its cause
# Points taken on lead are also some card's points, and the card is the plainer thing to name.
LEAD_DISCOUNT = 0.8

SUIT_OF = np.array([card.suit for card in DECK])


def highest(some: Cards) -> Card:
    """By rank, whatever the suit."""
    return max(some, key=lambda card: (card.rank, card))


class MovePair(Situation):
    """`best` and `rival` are the moves' results, and `card` and `other` are their cards."""

    def __init__(
        self, view: SeatView, best: Samples, rival: Samples, part: GapPart, is_traced: bool = True
    ) -> None:
        super().__init__(view)
        self.best, self.rival, self.seat = best, rival, view.seat
        self.part = part  # the one to be explained
        self.is_traced = is_traced  # whether to ask the deals where that part arises
        self.facts: list[Statement] = []  # what the reason rests on, once that is chosen
        self.unexplained: Cards = NO_CARDS  # the cards of a pass that still need a purpose
        self.given, self.kept = best.cards - rival.cards, rival.cards - best.cards
        # Of two passes, these are the highest cards in which they differ.
        self.card, self.other = max(self.given), max(self.kept)
        self.side = view.rules.variant.side_of(view.seat)
        self.for_the_match = can_end_the_match(view.totals, view.rules)
        self.is_free_trick = not view.tricks and not view.rules.first_trick_points
        self.is_lead = view.trick.led is None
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
    def source_weights(self) -> dict[Source, float]:
        """The points that the deals trace to each source, or 0 if those are too few to name."""
        weights = dict.fromkeys(Source, 0.0) | {Source.PARTNER: np.inf}
        if not self.is_traced or self.part not in PENALTIES:
            return weights
        if costly_cards(self.view.rules, self.part):
            weights[Source.COSTLY_CARDS] = np.inf
        blame, suit = self.blame, self.card.suit
        least = LEAST_SHARE * blame.total
        traced = {
            Source.THIS_TRICK: blame.now,
            Source.BEING_ON_LEAD: LEAD_DISCOUNT * blame.on_lead,
            Source.PLAYED_SUIT: blame.of_suit(suit),
            Source.RIVAL_SUIT: blame.of_suit(self.other.suit),
            Source.OTHER_SUITS: max(blame.of_suit(each) for each in Suit if each is not suit),
        }
        weights |= {source: points for source, points in traced.items() if points > least > 0}
        if self.follows and self.card > self.other and blame.now <= least:
            # Whichever card pays for it later, the one difference is the lower card that is kept.
            weights[Source.PLAYED_SUIT] = np.inf
        if self.is_lead and not self.out[self.other.suit] and blame.now > 0:
            # A lead that nobody can follow costs this trick and the next lead for the same reason.
            weights[Source.THIS_TRICK] = np.inf
        return weights

    @property
    def is_level(self) -> bool:
        """Whether the moves did equally well in every deal."""
        return bool((self.best.loss == self.rival.loss).all())

    @cached_property
    def rival_risks_the_trick(self) -> bool:
        """Whether the rival can win, and with a partner, whether the side then wins more often."""
        if self.partner is not None and self.side_wins_now(self.best) >= self.side_wins_now(
            self.rival
        ):
            return False
        return self.beats_table(self.other)

    @property
    def spares_any_partner(self) -> bool:
        """Whether points on this trick should go to an opponent, where there is a partner."""
        return self.partner is None or 1 - self.side_wins_now(self.best) >= USUAL

    @property
    def passes_to_a_partner(self) -> bool:
        return self.view.passing.recipient(self.seat) is self.partner

    @property
    def her_holder(self) -> Seat | None:
        """The seat to which this one passed the queen, until she is played."""
        is_known = QUEEN_OF_SPADES in self.view.passed & self.view.unseen
        return self.view.passing.recipient(self.seat) if is_known else None

    def lone_holder(self, suit: Suit) -> Seat | None:
        """The one seat that has not shown out of a live suit, if that is an opponent."""
        seats = [it for it in SEATS if it is not self.seat and suit not in self.view.voids[it]]
        return (
            seats[0] if len(seats) == 1 and self.out[suit] and seats[0] not in self.side else None
        )

    def left(self, suit: Suit, move: Samples) -> list[Card]:
        """The seat's cards of a suit after the move, lowest first."""
        return [card for card in self.mine[suit] if card not in move.cards]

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
        opponents = (seat for seat in self.behind if seat not in self.side)
        chances = (self.chance_of_holding(seat, QUEEN_OF_SPADES) for seat in opponents)
        return self.queen_is_out and any(chances)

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

    def takes_her(self, samples: Samples) -> Array:
        """By deal, whether the side has still to take the queen."""
        return np.asarray(taken(self.view, samples, GapPart.QUEEN).any(axis=1))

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

    def surely_wins(self, card: Card) -> bool:
        is_safe = not self.higher(card) or self.void_behind(card.suit) == self.behind
        return self.beats_table(card) and is_safe

    def is_loser(self, card: Card) -> bool:
        """Whether every card still out in its suit beats it, and there is one."""
        return not self.lower(card) and bool(self.higher(card))

    def is_exit(self, card: Card) -> bool:
        """Whether it would probably give up the lead."""
        return self.higher(card) >= max(2 * self.lower(card), 1)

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

    def is_a_danger(self, card: Card) -> bool:
        """Whether it is high and could be forced to win, and is neither a guard nor a prize."""
        if card.suit is Suit.SPADES and card < QUEEN_OF_SPADES:
            is_of_use = self.queen_is_out or self.has_queen
        elif card > QUEEN_OF_SPADES:
            is_of_use = self.has_queen and not self.penalty(card)
        else:
            is_of_use = card is JACK_OF_DIAMONDS and self.has_jack
        is_high = card is QUEEN_OF_SPADES or self.height(card) > 1 / 2
        return is_high and not is_of_use and self.is_exposed(card)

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
        suits = SUIT_OF[np.take_along_axis(later, samples.takers[:, :-1, None], axis=2)[..., 0]]
        is_discard = suits != card.suit if led is None else suits == led
        return float(((later[..., self.seat] == card) & is_discard).any(axis=1).mean())

    def winning_card(self, *figures: float) -> Details:
        """The card that is winning the trick so far, and whose it is."""
        best = frozenset({self.trick.best_card})
        return Details(best, (self.trick.winner,), self.trick.led, figures)

    def standing(self, card: Card) -> Details:
        """How many cards still out this one beats, and how many beat it."""
        return Details.of(card, self.lower(card), self.higher(card))
