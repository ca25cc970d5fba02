"""What must hold, on fresh deals, for each statement that quotes the coach's own deals."""

from collections.abc import Callable

import numpy as np

from game.coach import Statement
from game.coach.record import NOBODY, Array, Record
from game.engine import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit
from game.lab.reasons import likenesses
from game.lab.reasons.case import Case, Proof
from game.lab.reasons.moons import is_ahead, is_nearest

QUOTED_DEALS = 96  # the fewest that a reason rests on
# Standard errors by which a figure may miss. A run checks thousands, and none should fail by luck.
LEEWAY = 4.5
ROUNDING = 0.025  # of a percentage
CLOSE = 0.5  # points
RARE = 0.12  # what happens more often than this will all but surely show in the deals quoted


def _margin(samples: Array) -> float:
    # One stray deal is allowed for, since a rare event may show in one sample and not the other.
    variance = samples.var() + np.square(samples).max(initial=1) / QUOTED_DEALS
    return float(LEEWAY * np.sqrt(variance * (1 / QUOTED_DEALS + 1 / len(samples))))


def _is_about(figure: float, samples: Array, rounding: float) -> bool:
    return bool(abs(figure - samples.mean()) <= _margin(samples) + rounding)


def _is_not_reversed(gains: Array) -> bool:
    return bool(gains.mean() >= -3 * gains.std() / np.sqrt(len(gains)))


def _shares(of: Callable[[Case, Record], Array], sign: int) -> Proof:
    def proof(c: Case, s: Statement) -> bool:
        own, other = (of(c, each).astype(float) for each in (c.own, c.other))
        first, second = (figure / 100 for figure in s.figures)
        are_near = _is_about(first, own, ROUNDING) and _is_about(second, other, ROUNDING)
        return are_near and sign * (first - second) > 0 and _is_not_reversed(sign * (own - other))

    return proof


def _saves_hearts(c: Case, s: Statement) -> bool:
    saved = (c.takes(c.other, HEARTS) - c.takes(c.own, HEARTS)) * (c.own.shooter == c.other.shooter)
    return _is_about(s.figures[0], saved, 0.05) and _is_not_reversed(saved)


def _moves_points(c: Case, s: Statement, sign: int) -> bool:
    moved = sign * (c.own.scores - c.other.scores)[:, s.seats[0]]
    is_on = s.figures[0] == max(c.total(s.seats[0]), 0)
    return is_on and _is_about(s.figures[1], moved, 0.05) and _is_not_reversed(moved)


def _is_close(c: Case, _: Statement) -> bool:
    gaps = c.other.loss - c.own.loss
    # What the coach could not tell from luck, and what luck could have hidden besides.
    return bool(abs(gaps.mean()) <= CLOSE + 1.5 * _margin(gaps))


def _is_the_same(c: Case, _: Statement) -> bool:
    return bool((c.own.loss != c.other.loss).mean() <= RARE)


def _always_takes(c: Case, more: float) -> bool:
    scores = np.r_[c.own.scores, c.other.scores][:, c.seat]
    return bool((scores != c.points_of(c.seat) + more).mean() <= RARE)


def _prices_a_stop(c: Case, s: Statement) -> bool:
    """It is a mean over few deals, so it need only be a score that a stop could leave."""
    return 0 < s.figures[0] < 26 and bool((c.own.shooter == NOBODY).any())


def _against(c: Case, suit: Suit | None) -> list[Card]:
    """The others' cards of a suit once the move is made."""
    passed = c.own.cards if c.deal.is_passing else frozenset()
    return [card for card in c.hidden | passed if card.suit is suit]


def _runs(c: Case, s: Statement) -> bool:
    held, out = c.left(s.suit), _against(c, s.suit)
    tops = [card for card in held if all(each < card for each in out)]
    return c.scorers <= {c.seat} and len(tops) > 1 and (tops == held or len(out) <= 2 * len(tops))


def _dangers(c: Case, suit: Suit | None) -> set[Card]:
    """All that beat the best card of the suit that is not a sure winner."""
    above = ({each for each in _against(c, suit) if each > card} for card in c.left(suit))
    return min(filter(None, above), key=len, default=set())


def _in_the_match(proof: Proof, is_in: bool = True) -> Proof:
    return lambda c, s: c.for_the_match == is_in and proof(c, s)


def _does_better(c: Case, _: Statement) -> bool:
    return _is_not_reversed(c.other.loss - c.own.loss)


def _is_another_move(c: Case, s: Statement) -> bool:
    moves = c.hand if c.deal.is_passing else c.deal.legal
    return s.cards <= moves and s.cards not in (c.own.cards, c.other.cards)


# These give no fact that sets the moves apart, only how the deals went.
BARE: dict[str, Proof] = {
    "does_better": _does_better,
    "does_better_passing": _does_better,
    "steers_points_to_the_nearest_rival": lambda c, s: is_nearest(c, s) and _moves_points(c, s, 1),
    "hastens_the_end": lambda c, s: is_ahead(c) and _moves_points(c, s, 1),
    "puts_off_the_end": lambda c, s: not is_ahead(c) and _moves_points(c, s, -1),
}
PROOFS: dict[str, Proof] = BARE | {
    "risk_of_the_queen": _shares(
        lambda c, it: c.takes(it, {QUEEN_OF_SPADES}) * (it.shooter != c.seat), -1
    ),
    "chance_of_the_jack": _shares(lambda c, it: c.takes(it, {JACK_OF_DIAMONDS}), 1),
    "chance_of_shooting": _shares(lambda c, it: it.shooter == c.seat, 1),
    "risk_of_a_moon": _shares(Case.concedes, -1),
    "chance_of_the_match": _in_the_match(_shares(lambda _, it: it.chance, 1)),
    "hearts_saved": _saves_hearts,
    "price_of_a_stop": _prices_a_stop,
    "has_every_point": lambda c, s: c.scorers == set(s.seats) != {c.seat},
    "moon_is_open": lambda c, _: not c.scorers,
    "moon_plan": _runs,
    "moon_plan_and_danger": lambda c, s: _runs(c, s) and s.cards == _dangers(c, max(s.cards).suit),
    "moon_danger": lambda c, s: c.scorers <= {c.seat} and s.cards == _dangers(c, max(s.cards).suit),
    "moon_many_dangers": lambda c, s: (
        c.scorers <= {c.seat} and s.figures[0] == len(_dangers(c, s.suit))
    ),
    **likenesses.PROOFS,
    "few_points_left": lambda c, s: likenesses.PROOFS[s.kind](c, s) and _always_takes(c, 0),
    "as_good": _is_another_move,
    "as_good_passing": _is_another_move,
    "too_close_in_rank": lambda c, s: (
        _is_close(c, s) and s.figures[0] == abs(c.beats(c.card) - c.beats(c.rival))
    ),
    "no_difference_when_safe": lambda c, _: _always_takes(c, 0),
    "no_difference_to_the_cost": lambda c, s: _always_takes(c, s.figures[0]),
    **{
        f"{kind}{move}{measure}": _in_the_match(proof, bool(measure))
        for kind, proof in (("too_close", _is_close), ("no_difference", _is_the_same))
        for move in ("", "_passing")
        for measure in ("", "_for_the_match")
    },
}
