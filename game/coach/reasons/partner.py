"""In Partners a partner's points are the player's own, and a partner's moon is a hope."""

from game.coach.reason import PENALTIES, Statement
from game.coach.reasons.duel import NOTABLE, USUAL, Duel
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


def allows(duel: Duel, said: Statement) -> bool:
    """Whether a fact that holds for a lone player is as good with a partner."""
    view = duel.view
    if view.partner is None:
        return True
    if said.kind in SHEDDING:
        return 1 - duel.side_wins_now(duel.best) >= USUAL
    if said.kind in PASSING_TROUBLE_ON:
        return view.passing.recipient(duel.seat) is not view.partner
    if said.kind == "smokes_out_a_passed_queen":
        return view.partner not in said.seats
    return said.kind not in NEVER


def fact(duel: Duel) -> Statement | None:
    if duel.view.partner is None or duel.part not in PENALTIES:
        return None
    if duel.view.is_passing:
        return _passing(duel)
    return _leading(duel) if duel.is_lead else _following(duel)


def _following(duel: Duel) -> Statement | None:
    card, other, winner = duel.card, duel.other, (duel.trick.winner,)
    if duel.trick.winner not in duel.side:
        adds = (
            duel.penalty(card) > duel.penalty(other) and 1 - duel.side_wins_now(duel.best) >= USUAL
        )
        return Statement("loads_the_other_side") if adds and not duel.beats_table(card) else None
    if duel.side_wins_now(duel.rival) < USUAL or duel.beats_table(other):
        return None
    if duel.penalty(other) > duel.penalty(card):
        return Statement("spares_a_partner", seats=winner)
    if duel.beats_table(card) and duel.between and duel.penalty(card) == duel.penalty(other):
        return Statement("overtakes_a_partner", seats=winner)
    return None


def _leading(duel: Duel) -> Statement | None:
    (partner,) = set(duel.side) - {duel.seat}
    voids = duel.view.voids[partner]
    is_lost = duel.side_wins_now(duel.best) + NOTABLE < min(duel.side_wins_now(duel.rival), 1 / 2)
    if is_lost and duel.card.suit in voids and duel.other.suit not in voids:
        return Statement("leads_to_a_partners_void", seats=(partner,), suit=duel.card.suit)
    return None


def _passing(duel: Duel) -> Statement | None:
    view = duel.view
    if view.passing.recipient(duel.seat) is not view.partner:
        return None
    if QUEEN_OF_SPADES in duel.rival.cards - duel.best.cards:
        return Statement("keeps_her_from_a_partner")
    card = max(sorted(duel.best.cards - duel.rival.cards), key=duel.danger)
    is_worse = all(
        duel.danger(card) > duel.danger(each) for each in duel.rival.cards - duel.best.cards
    )
    if is_worse and duel.looks_dangerous(card) and duel.guards(card) < SAFE_GUARDS:
        return Statement("hands_to_a_partner", frozenset({card}))
    return None


def helping(duel: Duel) -> Statement | None:
    """What lets a partner's moon through."""
    card, other = duel.card, duel.other
    if duel.view.is_passing:
        high = max(sorted(duel.best.cards - duel.rival.cards), key=duel.height)
        is_higher = all(
            duel.height(high) > duel.height(each) for each in duel.rival.cards - duel.best.cards
        )
        is_to_partner = duel.view.passing.recipient(duel.seat) is duel.view.partner
        is_a_gift = is_to_partner and is_higher and duel.looks_dangerous(high)
        return Statement("passes_a_partner_a_winner", frozenset({high})) if is_a_gift else None
    if duel.wins_less_often:
        return Statement("leaves_it_to_a_partner")
    if not duel.is_lead and not duel.beats_table(other):
        is_ours = duel.side_wins_now(duel.best) >= USUAL and not duel.beats_table(card)
        if is_ours and duel.penalty(card) and not duel.penalty(other):
            return Statement("feeds_a_partner")
        if (
            duel.penalty(other)
            and not duel.has_penalty(card)
            and duel.side_wins_now(duel.rival) < USUAL
        ):
            return Statement("keeps_a_point_for_a_partner")
    if duel.height(card) > duel.height(other) and duel.lower(card):
        return Statement("sheds_a_partners_stopper")
    return None
