"""Thirteen tricks, with every card known. A move returns a new deal."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.engine.cards import DECK, HAND_SIZE, NO_CARDS, TWO_OF_CLUBS, Card, Cards
from game.engine.errors import IllegalMoveError, NotationError, Objection
from game.engine.legality import objection, pass_objection, restriction
from game.engine.rules import STANDARD_RULES, Rules
from game.engine.scoring import cards_taken, deal_scores, moon_shooter
from game.engine.seats import NO_SCORES, SEATS, Passing, Scores, Seat
from game.engine.trick import Play, Trick, plays_in
from game.engine.view import PublicView, SeatView

Hands = tuple[Cards, ...]  # indexed by Seat
_NO_PASSES: Hands = (NO_CARDS,) * 4
_WHOLE_DECK = frozenset(DECK)


def shuffled_hands(rng: Random) -> Hands:
    deck = list(DECK)
    rng.shuffle(deck)
    return tuple(frozenset(deck[seat::4]) for seat in SEATS)


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is fixed before the first move."""

    dealt: Hands
    passing: Passing
    rules: Rules = STANDARD_RULES
    totals: Scores = NO_SCORES
    salt: str = ""  # keeps the fingerprint from giving the cards away

    def __post_init__(self) -> None:
        sizes = [len(hand) for hand in self.dealt]
        if sizes != [HAND_SIZE] * 4 or NO_CARDS.union(*self.dealt) != _WHOLE_DECK:
            raise NotationError("a deal is the whole deck in four hands of 13")


@dataclass(frozen=True, slots=True)
class Deal:
    setup: Setup
    passes: Hands  # by giver; empty before the pass and in a hold deal
    hands: Hands
    tricks: tuple[Trick, ...]  # finished
    trick: Trick  # in progress
    hearts_broken: bool = False

    @classmethod
    def from_setup(cls, setup: Setup) -> "Deal":
        return cls(setup, _NO_PASSES, setup.dealt, (), _opening_trick(setup.dealt))

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def is_passing(self) -> bool:
        return self.setup.passing is not Passing.HOLD and not self.passes[0]

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def turn(self) -> Seat | None:
        """The seat to play a card: nobody during the pass or after the last trick."""
        return None if self.is_passing or self.is_over else self.trick.next_seat

    @property
    def legal(self) -> Cards:
        seat = self.turn
        return NO_CARDS if seat is None else restriction(self, self.hands[seat])[0]

    @property
    def plays(self) -> tuple[Play, ...]:
        return plays_in((*self.tricks, self.trick))

    @property
    def play_count(self) -> int:
        return 4 * len(self.tricks) + len(self.trick.cards)

    @property
    def shooter(self) -> Seat | None:
        return moon_shooter(cards_taken(self.tricks), self.rules)

    @property
    def scores(self) -> Scores:
        """What the deal adds to each total, if it ended now."""
        return deal_scores(cards_taken(self.tricks), self.setup.totals, self.rules)

    def view(self, seat: Seat) -> SeatView:
        setup = self.setup
        return SeatView(
            seat=seat,
            rules=setup.rules,
            passing=setup.passing,
            totals=setup.totals,
            dealt=setup.dealt[seat],
            passed=self.passes[seat],
            received=self.passes[setup.passing.giver(seat)],
            tricks=self.tricks,
            # Before the pass, the real leader would give away who was dealt the two of clubs.
            trick=Trick(seat) if self.is_passing else self.trick,
        )

    def public_view(self) -> PublicView:
        setup, trick = self.setup, Trick(SEATS[0]) if self.is_passing else self.trick
        return PublicView(
            setup.rules, setup.passing, setup.totals, self.is_passing, self.tricks, trick
        )

    def exchange(self, passes: Sequence[Collection[Card]]) -> "Deal":
        """Make all four passes at once, so that nobody receives cards before choosing a pass."""
        for seat, chosen in zip(SEATS, passes, strict=True):
            if reason := pass_objection(self.view(seat), chosen):
                raise IllegalMoveError(reason)
        given = tuple(map(frozenset, passes))
        giver = self.setup.passing.giver
        hands = tuple((self.hands[seat] - given[seat]) | given[giver(seat)] for seat in SEATS)
        return replace(self, passes=given, hands=hands, trick=_opening_trick(hands))

    def play(self, seat: Seat, card: Card) -> "Deal":
        if seat is not self.turn:
            raise IllegalMoveError(Objection.NOT_YOUR_TURN)
        return self.play_all((card,))

    def play_all(self, cards: Iterable[Card]) -> "Deal":
        """Play the cards in order, each from the seat whose turn it is."""
        # Every tap replays its deal, so this does not build a `Deal` for each card.
        at = _Replay(self.rules, self.tricks, self.trick, self.hearts_broken)
        hands, breakers, is_passing = list(self.hands), self.rules.heart_breakers, self.is_passing
        for card in cards:
            seat = at.trick.next_seat
            if is_passing or card not in restriction(at, hands[seat])[0]:
                view = self._at(hands, at).view(seat)
                raise IllegalMoveError(objection(view, card) or Objection.NOT_YOUR_TURN)
            hands[seat] -= {card}
            at.trick = at.trick.with_card(card)
            if at.trick.is_complete:
                at.tricks, at.trick = (*at.tricks, at.trick), Trick(at.trick.winner)
            at.hearts_broken = at.hearts_broken or card in breakers
        return self._at(hands, at)

    def _at(self, hands: list[Cards], at: "_Replay") -> "Deal":
        return Deal(self.setup, self.passes, tuple(hands), at.tricks, at.trick, at.hearts_broken)

    def rewound(self, play_count: int) -> "Deal":
        """The position after the pass and this many plays."""
        deal = Deal.from_setup(self.setup)
        if self.passes[0]:
            deal = deal.exchange(self.passes)
        return deal.play_all(play.card for play in self.plays[:play_count])


@dataclass(slots=True)
class _Replay:
    """A mutable `Position`, for playing many cards in a row."""

    rules: Rules
    tricks: tuple[Trick, ...]
    trick: Trick
    hearts_broken: bool


def _opening_trick(hands: Hands) -> Trick:
    return Trick(next(seat for seat in SEATS if TWO_OF_CLUBS in hands[seat]))
