"""What matters is who else takes the points, since this deal can end the match."""

from game.coach.measure import scale_of
from game.coach.reason import Statement
from game.coach.reasons.pair import MovePair
from game.coach.samples import mean_and_error
from game.engine import SEATS, Card, Seat, add_scores, points

LEAST_SHIFT = 0.8  # points that move to or from a seat, below which it is not the one that matters
SHIFT_CERTAINTY = 3.0  # standard errors: the same deals chose the move, and then the seat


def this_trick(pair: MovePair) -> Statement | None:
    # Between two sides, the points that one escapes go to the other: there is no third party.
    if pair.is_lead or pair.view.rules.variant.has_partners:
        return None
    view, taker = pair.view, pair.trick.winner
    totals = add_scores(view.totals, view.points)

    def gift(card: Card) -> int:
        return 0 if pair.beats_table(card) else points((*pair.trick.cards, card), view.rules)

    own, other = (totals[taker] + gift(card) for card in (pair.card, pair.other))
    said = Statement("", seats=(taker,), figures=(max(totals[taker], 0), view.rules.match_end))
    is_ahead = all(totals[pair.seat] < totals[seat] for seat in SEATS if seat is not pair.seat)
    is_behind = totals[pair.seat] > min(totals)
    if own < view.rules.match_end <= other and is_behind and pair.holds_the_trick(pair.rival):
        return said.of_kind("does_not_end_a_lost_match")
    if not pair.holds_the_trick(pair.best):
        return None
    if other < view.rules.match_end <= own and is_ahead:
        return said.of_kind("ends_a_won_match")
    adds_points = own > other and pair.card in pair.penalty_cards
    if adds_points and totals[taker] == min(totals[seat] for seat in _others(pair)):
        return said.of_kind("loads_the_nearest_rival")
    return None


def later(pair: MovePair) -> Statement | None:
    """Winning or losing this trick changes whose points grow."""
    said = whose_points(pair)
    if said is None or pair.is_lead:
        return None
    if said.kind == "puts_off_the_end":
        return said.of_kind("wins_to_put_off_the_end") if pair.wins_more_often else None
    is_nearest = said.kind == "steers_points_to_the_nearest_rival"
    kind = "ducks_for_the_nearest_rival" if is_nearest else "ducks_to_end_it"
    return said.of_kind(kind) if pair.wins_less_often else None


def whose_points(pair: MovePair) -> Statement | None:
    """The seat that matters to the match whose points the better move changes most."""
    view = pair.view
    totals = add_scores(view.totals, view.points)
    shifts_by_deal = pair.best.scores - pair.rival.scores
    shift = shifts_by_deal.mean(axis=0)
    lowest, highest = (pick(_others(pair), key=totals.__getitem__) for pick in (min, max))
    is_ahead = totals[pair.seat] < totals[lowest]
    shifts = {
        ("steers_points_to_the_nearest_rival", lowest): shift[lowest],
        ("hastens_the_end" if is_ahead else "puts_off_the_end", highest): (
            shift[highest] * (1 if is_ahead else -1) * (totals[highest] < view.rules.match_end)
        ),
    }
    (kind, seat), moved = max(shifts.items(), key=lambda item: item[1])
    luck = SHIFT_CERTAINTY * mean_and_error(shifts_by_deal[:, seat])[1]
    if (
        moved < max(LEAST_SHIFT * scale_of(view.rules), luck)
        or view.is_passing
        or view.rules.variant.has_partners
    ):
        return None
    return Statement(kind, seats=(seat,), figures=(max(totals[seat], 0), round(float(moved), 1)))


def _others(pair: MovePair) -> list[Seat]:
    return [seat for seat in SEATS if seat is not pair.seat]
