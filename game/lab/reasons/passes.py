"""What must hold for each fact about a pass to be true."""

from game.coach import Statement
from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Suit, points
from game.lab.reasons.case import Case, Proof

QS, JD, SPADES = QUEEN_OF_SPADES, JACK_OF_DIAMONDS, Suit.SPADES


def _passes_with_guards(c: Case, s: Statement) -> bool:
    """The figure is the lower cards that the other pass would keep beside it."""
    card = max(s.cards)
    guards = [each for each in c.left(card.suit, c.other) if each < min(card, QS)]
    return card in c.given and s.figures[0] == len(guards)


def _passes_her(c: Case, s: Statement) -> bool:
    return QS in c.given and s.figures[0] == c.her_guards(c.other)


def _passes_high(c: Case, s: Statement) -> bool:
    return s.cards <= c.given and all(card.suit is s.suit and card.rank > 6 for card in s.cards)


def _shortens(c: Case, s: Statement, left: float) -> bool:
    is_kept = s.cards <= c.hand - c.own.cards
    return is_kept and len(c.left(s.suit)) == left < len(c.left(s.suit, c.other))


def _keeps_a_low_spade(c: Case, s: Statement) -> bool:
    return s.cards <= c.kept and max(s.cards).suit is SPADES and max(s.cards) < QS


PROOFS: dict[str, Proof] = {
    "passes_the_queen": lambda c, s: _passes_her(c, s) and s.figures[0] < 3,
    "passes_a_guarded_queen": lambda c, s: _passes_her(c, s) and s.figures[0] >= 3,
    "keeps_the_queen": lambda c, s: QS in c.kept and s.figures[0] == c.her_guards() > 2,
    "keeps_her_guard": lambda c, s: (
        QS in c.left(SPADES)
        and s.cards <= c.kept
        and s.figures[0] == c.her_guards(c.other) < c.her_guards()
    ),
    "passes_an_honour": lambda c, s: max(s.cards) > QS and _passes_with_guards(c, s),
    "passes_a_guarded_honour": lambda c, s: max(s.cards) > QS and _passes_with_guards(c, s),
    "keeps_a_low_spade": lambda c, s: _keeps_a_low_spade(c, s) and QS not in c.hand,
    "keeps_an_honours_guard": lambda c, s: (
        min(s.cards) in c.kept
        and min(s.cards) < QS < max(s.cards)
        and s.cards <= set(c.left(SPADES))
        and QS not in c.left(SPADES)
    ),
    "keeps_a_guard_for_her_return": _keeps_a_low_spade,
    "passes_a_high_heart": lambda c, s: (
        s.cards <= HEARTS and _passes_high(c, s) and min(s.cards).rank > 8
    ),
    "passes_a_winner": lambda c, s: (
        _passes_high(c, s) and sum(each < min(s.cards) for each in c.left(s.suit, c.other)) < 3
    ),
    "passes_no_free_club": lambda c, s: (
        s.cards <= c.given
        and s.suit is max(s.cards).suit is Suit.DIAMONDS
        and c.left(Suit.CLUBS)[-1] in c.kept
        and not c.deal.rules.first_trick_points
    ),
    "passes_the_higher": lambda c, s: (
        max(s.cards) in c.given
        and min(s.cards) in c.kept
        and min(s.cards).suit is max(s.cards).suit
    ),
    "keeps_a_low_card": lambda c, s: (
        min(s.cards) in c.kept and len(s.cards.intersection(c.left(s.suit))) == 2
    ),
    "keeps_the_lowest": lambda c, s: (
        s.cards <= c.kept and all(c.beats(card) < 3 for card in s.cards)
    ),
    "empties_a_suit": lambda c, s: _shortens(c, s, 0),
    "passes_for_a_void": lambda c, s: _shortens(c, s, 0),
    "passes_towards_a_void": lambda c, s: _shortens(c, s, s.figures[0]),
    "passes_to_keep_a_winner": lambda c, s: s.cards <= c.kept and c.height(max(s.cards)) > 1 / 2,
    "passes_a_losing_heart": lambda c, s: s.cards <= c.given & HEARTS and c.loses_to(max(s.cards)),
    "passes_no_stopper": lambda c, s: s.cards <= c.kept and c.beats(max(s.cards)),
    "passes_a_spoiler": lambda c, s: s.cards <= c.given & HEARTS and max(s.cards) != max(HEARTS),
    "keeps_the_jack": lambda c, s: JD in c.kept and s.figures[0] == -points([JD], c.deal.rules) > 0,
    "passes_no_catcher": lambda c, s: s.cards <= c.kept and s.suit is JD.suit and max(s.cards) > JD,
    "passes_from_the_worse_suit": lambda c, s: (
        _passes_high(c, s)
        and s.figures[0] == sum(x.rank > 9 for x in {*c.left(s.suit), *c.left(s.suit, c.other)}) > 1
    ),
    "passes_a_middle_heart": lambda c, s: (
        min(s.cards) in c.given & HEARTS
        and max(s.cards) in c.left(Suit.HEARTS)
        and not c.loses_to(max(s.cards))
    ),
}
