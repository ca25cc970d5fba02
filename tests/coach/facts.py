"""The truth about a play or a pass, read from all four hands."""

from functools import cached_property

from game.engine import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, SEATS, Suit, card

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS = [*NUMBERS, "jack", "queen", "king", "ace"]
NUMBERS += ["eleven", "twelve", "thirteen"]


def seat_named(name):
    return next(seat for seat in SEATS if seat.name.title() == name)


def suit_named(name):
    return Suit[name.upper().removesuffix("S") + "S"]


def of(suit, some):
    return sorted(each for each in some if each.suit is suit)


def endings(deal):
    """Every way in which the trick under way can legally end."""
    if not deal.trick.cards:
        return [deal.tricks[-1]]
    return [end for each in deal.legal for end in endings(deal.play(deal.turn, each))]


class PlayFacts:
    def __init__(self, deal, played):
        self.deal, self.card, self.me, self.suit = deal, played, deal.turn, played.suit
        self.hand, self.table = deal.hands[self.me], deal.trick.cards
        self.others = frozenset().union(*deal.hands) - self.hand
        self.out = of(self.suit, self.others)
        self.lower = sum(each < played for each in self.out)
        self.behind = [self.me.after(step) for step in range(1, 4 - len(self.table))]
        self.leads, self.follows = not self.table, deal.trick.led is self.suit
        self.discards = bool(self.table) and not of(deal.trick.led, self.hand)
        self.queen_is_out = QUEEN_OF_SPADES in self.others
        self.after = deal.play(self.me, played)
        self.kept = of(self.suit, self.after.hands[self.me])

    @cached_property
    def endings(self):
        return endings(self.after)

    @property
    def wins(self):
        return all(end.winner is self.me for end in self.endings)

    @property
    def loses(self):
        return all(end.winner is not self.me for end in self.endings)

    def is_winning_card(self, name, rank):
        trick = self.deal.trick
        return (trick.winner, trick.best_card.rank) == (seat_named(name), RANKS.index(rank))

    def stays_under(self, name, rank):
        return self.is_winning_card(name, rank) and self.follows and self.loses

    def is_as_high_as(self, other):
        return not any(self.card < each < other for each in self.out)

    def holds(self, rank, suit):
        return any(each.rank == RANKS.index(rank) for each in of(suit, self.hand))

    def lacks(self, name, suit):
        return not of(suit_named(suit), self.deal.hands[seat_named(name)])

    def is_out(self, danger):
        return self.queen_is_out if danger == "the queen is" else bool(HEARTS & self.others)

    def stops_moon(self, name):
        shooter = seat_named(name)
        takers = {trick.winner for trick in self.deal.tricks if PENALTY_CARDS & set(trick.cards)}
        return takers == {shooter} and all(
            end.winner is not shooter and PENALTY_CARDS & set(end.cards) for end in self.endings
        )

    def only_forced_points(self):
        return all(
            self.deal.hands[play.seat] <= PENALTY_CARDS
            for end in self.endings
            for play in end.plays
            if play.card in PENALTY_CARDS
        )


class PassFacts:
    def __init__(self, deal, seat, passed):
        self.rules, self.passed = deal.rules, passed
        self.dealt, self.kept = deal.hands[seat], deal.hands[seat] - passed
        self.low_spades = [each for each in of(Suit.SPADES, self.dealt) if each < card("QS")]

    def passes(self, ranks, suit):
        named = {RANKS.index(rank) for rank in ranks.replace(" and ", ", ").split(", ")}
        return named <= {each.rank for each in of(suit, self.passed)}
