"""What must hold for the facts of Partners, Black Maria and Spot, and what a partner rules out."""

from game.coach import Statement
from game.coach.samples import Samples
from game.engine import QUEEN_OF_SPADES, Card, Suit
from game.lab.reasons.case import Case, Proof
from game.lab.reasons.plays import names_the_winner

QS = QUEEN_OF_SPADES


def _is_dearer(c: Case, s: Statement, card: Card, other: Card) -> bool:
    return s.figures[0] == c.penalty([card]) > c.penalty([other])


def _ours(c: Case, samples: Samples) -> float:
    """How often the side wins this trick."""
    return sum(c.share_won(samples, seat) for seat in c.side)


def _partner_is_winning(c: Case) -> bool:
    return bool(c.table) and c.deal.trick.winner in c.side


def _goes_to_a_partner(c: Case) -> bool:
    return c.deal.is_passing and c.deal.setup.passing.recipient(c.seat) in c.side


def _for_a_partners_moon(proof: Proof) -> Proof:
    return lambda c, s: len(c.side) > 1 and c.scorers <= set(c.side) - {c.seat} and proof(c, s)


def _guards(c: Case, guard: Card, dear: Card) -> bool:
    is_kept = guard in c.kept and {guard, dear} <= set(c.left(Suit.SPADES))
    return is_kept and guard < QS < dear and c.penalty([dear]) > 0


def harms_a_partner(c: Case, s: Statement) -> bool:
    """Whether a sentence that is true for a lone player is bad advice beside a partner."""
    if len(c.side) == 1:
        return False
    if s.kind.startswith("ducks") and s.kind != "ducks_high":
        return _ours(c, c.own) >= _ours(c, c.other)
    if s.kind in ("discards_her", "drops_her", "leads_her", "throws_a_high_heart"):
        return _ours(c, c.own) > 1 / 2
    if s.kind.startswith(("smokes", "forces")):
        return QS not in c.deal.passes[c.seat] or QS in c.deal.hands[c.seat.after(2)]
    if s.kind.startswith(("passes_the", "passes_a_", "passes_an_")) and s.kind not in PROOFS:
        return _goes_to_a_partner(c) and s.kind != "passes_a_losing_heart"
    return False


PROOFS: dict[str, Proof] = {
    "ducks_points": lambda c, s: (
        names_the_winner(c, s)
        and not c.goes_over(c.card)
        and c.goes_over(c.rival)
        and s.figures[0] == c.penalty(c.table) > 1
    ),
    "gives_points_away": lambda c, s: _is_dearer(c, s, c.card, c.rival) and not c.goes_over(c.card),
    "leads_points_away": lambda c, s: (
        _is_dearer(c, s, c.card, c.rival) and not c.table and c.must_lose(c.card)
    ),
    "would_take_its_points": lambda c, s: _is_dearer(c, s, c.rival, c.card) and c.must_win(c.rival),
    "could_take_its_points": lambda c, s: (
        _is_dearer(c, s, c.rival, c.card) and c.share_won(c.other, c.seat) > 0.1
    ),
    "guards_a_high_spade": lambda c, s: all(_guards(c, c.rival, each) for each in s.cards),
    "smokes_out_high_spades": lambda c, s: (
        not c.table
        and c.card.suit is QS.suit
        and c.card < QS
        and s.cards <= c.hidden & c.penalty_cards
    ),
    "passes_points": lambda c, s: (
        s.cards <= c.given
        and s.figures[0] == c.penalty(s.cards)
        and c.height(max(s.cards)) >= 1 / 2
    ),
    "keeps_a_high_spades_guard": lambda c, s: _guards(c, min(s.cards), max(s.cards)),
    "loads_the_other_side": lambda c, _: (
        len(c.side) > 1 and c.penalty([c.card]) > c.penalty([c.rival]) and _ours(c, c.own) < 1 / 2
    ),
    "spares_a_partner": lambda c, s: (
        _partner_is_winning(c)
        and s.seats[0] is c.deal.trick.winner
        and c.penalty([c.rival]) > c.penalty([c.card])
        and _ours(c, c.other) > 1 / 2
    ),
    "overtakes_a_partner": lambda c, _: (
        _partner_is_winning(c)
        and c.goes_over(c.card)
        and not c.goes_over(c.rival)
        and _ours(c, c.other) > 1 / 2
    ),
    "leads_to_a_partners_void": lambda c, s: (
        not c.table
        and s.seats[0] in c.side
        and c.has_shown_out(s.seats[0], c.card.suit)
        and _ours(c, c.own) < 2 / 3
    ),
    "keeps_her_from_a_partner": lambda c, _: _goes_to_a_partner(c) and QS in c.kept,
    "hands_to_a_partner": lambda c, s: (
        _goes_to_a_partner(c) and s.cards <= c.given and c.guards(max(s.cards)) < 3
    ),
    "passes_a_partner_a_winner": lambda c, s: (
        _goes_to_a_partner(c) and s.cards <= c.given and c.height(max(s.cards)) >= 1 / 2
    ),
    "leaves_it_to_a_partner": _for_a_partners_moon(lambda c, _: c.swapped().wins_more_often),
    "feeds_a_partner": _for_a_partners_moon(
        lambda c, _: (
            c.card in c.penalty_cards
            and c.rival not in c.penalty_cards
            and c.share_won(c.own, c.seat.after(2)) > 1 / 2
        )
    ),
    "keeps_a_point_for_a_partner": _for_a_partners_moon(
        lambda c, _: (
            c.rival in c.penalty_cards and not c.scores_with(c.card) and _ours(c, c.other) < 0.9
        )
    ),
    "sheds_a_partners_stopper": _for_a_partners_moon(
        lambda c, _: c.height(c.card) > c.height(c.rival)
    ),
}
