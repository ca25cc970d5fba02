"""In Partners a partner's points are the player's own, and a partner's moon is a hope."""

from game.coach.reason import PENALTIES, Statement
from game.coach.reasons.pair import NOTABLE, USUAL, MovePair
from game.coach.reasons.this_trick import SAFE_GUARDS
from game.engine import QUEEN_OF_SPADES

# These are good only if the trick goes to the other side.
SHEDDING = {"discards_her", "drops_her", "leads_her", "throws_a_high_heart", "keeps_the_harmless"}
# These would force the queen on whoever holds her, or speak of the seat's own tricks alone.
NEVER = {"smokes_her_out", "forces_her_out", "takes_her_now", "cannot_win_again", "ducks_the_rest"}
PASSING_TROUBLE_ON = {
    "passes_the_queen",
    "passes_a_guarded_queen",
    "passes_an_honour",
    "passes_a_guarded_honour",
    "passes_a_high_heart",
    "passes_a_winner",
    "passes_a_middle_heart",
    "passes_from_the_worse_suit",
    "passes_no_free_club",
    "passes_the_higher",
    "passes_a_spoiler",
}


def allows(pair: MovePair, said: Statement) -> bool:
    """Whether a fact that holds for a lone player is as good with a partner."""
    view = pair.view
    if view.partner is None:
        return True
    if said.kind in SHEDDING:
        return 1 - pair.side_wins_now(pair.best) >= USUAL
    if said.kind in PASSING_TROUBLE_ON:
        return view.passing.recipient(pair.seat) is not view.partner
    if said.kind == "smokes_out_a_passed_queen":
        return view.partner not in said.seats
    return said.kind not in NEVER


def fact(pair: MovePair) -> Statement | None:
    if pair.view.partner is None or pair.part not in PENALTIES:
        return None
    if pair.view.is_passing:
        return _passing(pair)
    return _leading(pair) if pair.is_lead else _following(pair)


def _following(pair: MovePair) -> Statement | None:
    card, other, winner = pair.card, pair.other, (pair.trick.winner,)
    if pair.trick.winner not in pair.side:
        adds = (
            pair.penalty(card) > pair.penalty(other) and 1 - pair.side_wins_now(pair.best) >= USUAL
        )
        return Statement("loads_the_other_side") if adds and not pair.beats_table(card) else None
    if pair.side_wins_now(pair.rival) < USUAL or pair.beats_table(other):
        return None
    if pair.penalty(other) > pair.penalty(card):
        return Statement("spares_a_partner", seats=winner)
    if pair.beats_table(card) and pair.between and pair.penalty(card) == pair.penalty(other):
        return Statement("overtakes_a_partner", seats=winner)
    return None


def _leading(pair: MovePair) -> Statement | None:
    (partner,) = set(pair.side) - {pair.seat}
    voids = pair.view.voids[partner]
    is_lost = pair.side_wins_now(pair.best) + NOTABLE < min(pair.side_wins_now(pair.rival), 1 / 2)
    if is_lost and pair.card.suit in voids and pair.other.suit not in voids:
        return Statement("leads_to_a_partners_void", seats=(partner,), suit=pair.card.suit)
    return None


def _passing(pair: MovePair) -> Statement | None:
    view = pair.view
    if view.passing.recipient(pair.seat) is not view.partner:
        return None
    if QUEEN_OF_SPADES in pair.rival.cards - pair.best.cards:
        return Statement("keeps_her_from_a_partner")
    card = max(sorted(pair.best.cards - pair.rival.cards), key=pair.danger)
    is_worse = all(
        pair.danger(card) > pair.danger(each) for each in pair.rival.cards - pair.best.cards
    )
    if is_worse and pair.looks_dangerous(card) and pair.guards(card) < SAFE_GUARDS:
        return Statement("hands_to_a_partner", frozenset({card}))
    return None


def helping(pair: MovePair) -> Statement | None:
    """What lets a partner's moon through."""
    card, other = pair.card, pair.other
    if pair.view.is_passing:
        high = max(sorted(pair.best.cards - pair.rival.cards), key=pair.height)
        is_higher = all(
            pair.height(high) > pair.height(each) for each in pair.rival.cards - pair.best.cards
        )
        is_to_partner = pair.view.passing.recipient(pair.seat) is pair.view.partner
        is_a_gift = is_to_partner and is_higher and pair.looks_dangerous(high)
        return Statement("passes_a_partner_a_winner", frozenset({high})) if is_a_gift else None
    if pair.wins_less_often:
        return Statement("leaves_it_to_a_partner")
    if not pair.is_lead and not pair.beats_table(other):
        is_ours = pair.side_wins_now(pair.best) >= USUAL and not pair.beats_table(card)
        if is_ours and pair.penalty(card) and not pair.penalty(other):
            return Statement("feeds_a_partner")
        if (
            pair.penalty(other)
            and not pair.has_penalty(card)
            and pair.side_wins_now(pair.rival) < USUAL
        ):
            return Statement("keeps_a_point_for_a_partner")
    if pair.height(card) > pair.height(other) and pair.lower(card):
        return Statement("sheds_a_partners_stopper")
    return None
