"""After the rival, a card of some suit goes on to win points. The better move sees to that."""

from game.bots.situation import SPADE_HONOURS
from game.coach.parts import taken
from game.coach.reason import Part, Statement
from game.coach.reasons.discards import throws_a_danger
from game.coach.reasons.duel import OFTEN, USUAL, Duel
from game.coach.reasons.this_trick import smokes_her_out
from game.engine import HEARTS, QUEEN_OF_SPADES, Card, Seat, Suit

FEW_GUARDS = 3  # with more, one of them is not worth a reason
HER_GUARDS = 4  # the same, for the queen
SAFER = 0.15  # a difference in the shares of their suits that two cards beat
ALL_BUT_SURE = 0.85


def fact(duel: Duel, suit: Suit) -> Statement | None:
    culprit = duel.blame.culprit(suit)
    if culprit is None:
        return None
    if suit is duel.card.suit and (found := _sheds_a_high_spade(duel)):
        return found
    if duel.part is Part.QUEEN and (found := smokes_her_out(duel)):
        return found
    if suit is duel.card.suit:
        return gets_rid_of_it(duel)
    if duel.is_discard and not duel.same_suit and (found := gets_rid_of_it(duel)):
        return found
    found = guards(duel, culprit) or smokes_her_out(duel) or _saves_an_exit(duel)
    return found or makes_a_void(duel, duel.worst_of(culprit))


def gets_rid_of_it(duel: Duel) -> Statement | None:
    """The better card is the more dangerous to keep."""
    if found := _sheds_a_high_spade(duel):
        return found
    if duel.same_suit:
        return _keeps_the_lower(duel)
    return throws_a_danger(duel) if duel.is_discard else _leads_a_danger(duel)


def _sheds_a_high_spade(duel: Duel) -> Statement | None:
    card = duel.card
    if card is QUEEN_OF_SPADES and duel.surely_wins(card):
        is_doomed = taken(duel.view, duel.rival, Part.QUEEN).any(axis=1).mean() >= ALL_BUT_SURE
        return Statement("takes_her_now") if is_doomed and duel.higher(duel.other) else None
    if duel.part is not Part.QUEEN:
        return None
    if card is QUEEN_OF_SPADES:
        if duel.is_discard:
            return Statement("discards_her", suit=duel.trick.led)
        if not duel.beats_table(card):
            return duel.under("drops_her")
        if duel.is_loser(card) and duel.is_lead:
            return Statement("leads_her")
        return duel.standing("risks_her", card) if duel.side_wins_now(duel.best) < USUAL else None
    if card not in SPADE_HONOURS or duel.other in SPADE_HONOURS or not duel.queen_is_out:
        return None
    if duel.beats_table(card) and duel.penalty(card):
        return None  # its own points come first
    if duel.beats_table(card) and duel.queen_may_fall:
        low = sum(each < QUEEN_OF_SPADES for each in duel.mine[Suit.SPADES])
        return Statement("risks_an_honour", figures=(low,)) if low < FEW_GUARDS else None
    # With low spades for every round, it need never catch her.
    is_safe = duel.her_guards(duel.mine[Suit.SPADES]) > len(duel.out[Suit.SPADES])
    return None if is_safe else Statement("sheds_an_honour")


def _keeps_the_lower(duel: Duel) -> Statement | None:
    card, other, view = duel.card, duel.other, duel.view
    if duel.higher(card) >= duel.higher(other) or card is QUEEN_OF_SPADES:
        return None
    is_idle = other is not duel.mine[card.suit][0] and not duel.is_exposed(card, without=other)
    if is_idle and duel.beats_table(card):
        return None  # there are low cards enough without it
    out = len(duel.out[card.suit])
    if duel.is_discard and not duel.higher(card) and card not in HEARTS:
        is_a_target = duel.queen_is_out and duel.part is Part.QUEEN
        kind = "throws_a_target_for_her" if is_a_target else "throws_a_top_card"
        return Statement(kind, suit=card.suit)
    if duel.is_discard:
        return Statement("throws_the_higher", suit=card.suit)
    if not duel.beats_table(card):
        return duel.under("ducks_high")
    if not view.tricks and not view.rules.first_trick_points and not duel.has_penalty(card):
        is_high = duel.height(other) > 2 / 3
        return Statement("spends_the_top_first" if is_high else "uses_the_first_trick")
    if not duel.behind and not duel.has_penalty(card):
        return Statement("wins_for_nothing")
    if duel.surely_wins(other):
        return Statement("wins_anyway")
    holder = _her_holder(duel)
    if duel.part is Part.QUEEN and holder is not None and holder not in duel.behind:
        return Statement("wins_behind_her", seats=(holder,))
    if is_safe_to_win(duel):
        kind = (
            "spends_early"
            if duel.higher(other) > 1 or duel.height(other) <= 1 / 2
            else "cashes_early"
        )
        return Statement(kind, suit=card.suit, figures=(out,))
    # With points waiting to be thrown, it takes a clear gap to say that now is the better time.
    is_dubious = duel.throwers(card.suit) and not duel.rival.is_clearly_behind(duel.best)
    return None if is_dubious else Statement("pays_now")


def _her_holder(duel: Duel) -> Seat | None:
    view = duel.view
    is_known = QUEEN_OF_SPADES in view.passed & view.unseen
    return view.passing.recipient(view.seat) if is_known else None


def is_safe_to_win(duel: Duel) -> bool:
    is_plentiful = duel.all_follow and len(duel.out[duel.card.suit]) > 2 * len(duel.behind)
    may_catch_her = duel.card in SPADE_HONOURS and duel.queen_is_out
    return is_plentiful and not (duel.has_penalty(duel.card) or may_catch_her)


def _leads_a_danger(duel: Duel) -> Statement | None:
    card, other = duel.card, duel.other
    if not duel.lower(card):
        return None
    if is_safe_to_win(duel) and duel.height(card) > max(duel.height(other), 1 / 2):
        return Statement("cashes_early", suit=card.suit, figures=(len(duel.out[card.suit]),))
    if found := _saves_an_exit(duel):
        return found
    if duel.higher(card) and duel.is_less_guarded:
        return Statement("leads_the_unguarded", figures=(duel.guards(other),))
    return None


def _saves_an_exit(duel: Duel) -> Statement | None:
    is_spent = duel.is_lead and not duel.is_exit(duel.card) and duel.card is not QUEEN_OF_SPADES
    is_scarce = len(duel.hand) > 2 >= sum(map(duel.is_loser, duel.hand))
    is_apt = is_spent and is_scarce and duel.is_last_exit(duel.other) and duel.is_loser(duel.other)
    return Statement("keeps_an_exit") if is_apt else None


def guards(duel: Duel, culprit: Card) -> Statement | None:
    other = duel.other
    if (
        duel.same_suit
        or other.suit is not culprit.suit
        or other is culprit
        or not duel.out[other.suit]
    ):
        return None
    if culprit < QUEEN_OF_SPADES and (found := cashes(duel)):
        return found
    if culprit is QUEEN_OF_SPADES:
        count = duel.her_guards(duel.mine[Suit.SPADES])
        can_be_forced = (
            not duel.penalty(other) and duel.lower(culprit) and count <= len(duel.out[Suit.SPADES])
        )
        is_needed = can_be_forced and count <= HER_GUARDS
        return Statement("guards_her", figures=(count,)) if is_needed else None
    if culprit in SPADE_HONOURS and duel.queen_is_out and other < QUEEN_OF_SPADES:
        return Statement("guards_an_honour", frozenset({culprit}))
    culprit = duel.worst_of(culprit)
    is_hers = (duel.has_queen or duel.queen_is_out) and other.suit is Suit.SPADES
    is_alone = sum(duel.higher(each) == duel.higher(other) for each in duel.mine[other.suit]) == 1
    is_needed = duel.is_exposed(culprit, without=other) and 0 < duel.guards(culprit) < FEW_GUARDS
    is_used = duel.loses_later(as_a_lead=False) >= max(OFTEN, duel.loses_later(as_a_lead=True))
    is_used = is_used or (duel.is_lead and duel.is_loser(duel.card) and duel.is_loser(other))
    is_a_guard = duel.higher(other) > duel.higher(culprit) and duel.looks_dangerous(culprit)
    is_spare = other is not duel.mine[other.suit][0] and len(duel.mine[duel.card.suit]) == 1
    if is_alone and not is_spare and is_needed and is_used and is_a_guard and not is_hers:
        return Statement("guards", frozenset({culprit}), suit=other.suit)
    return None


def cashes(duel: Duel) -> Statement | None:
    """A sure winner is led first, and the card that will give up the lead is kept."""
    is_kept = duel.height(duel.other) <= 1 / 2 and not duel.same_suit and len(duel.hand) > 2
    if duel.is_lead and duel.surely_wins(duel.card) and is_kept and duel.out[duel.card.suit]:
        return Statement("cashes_safely_first" if is_safe_to_win(duel) else "cashes_first")
    return None


def makes_a_void(duel: Duel, culprit: Card) -> Statement | None:
    suit = duel.card.suit
    left, other_left = len(duel.mine[suit]) - 1, len(duel.mine[duel.other.suit]) - 1
    # With one card left there is nothing to choose, void or not.
    has_a_choice = len(duel.hand) - 1 - left >= 2
    outlasts = len(duel.out[suit]) > left + duel.is_lead
    is_shorter = left < other_left or not duel.out[duel.other.suit]
    # At a discard the culprit could go at once, so a void for it is no reason.
    if (
        duel.is_discard
        or duel.same_suit
        or left > 1
        or not (has_a_choice and outlasts and is_shorter)
    ):
        return None
    if (
        culprit.suit is not suit
        and duel.looks_dangerous(culprit)
        and duel.throws_more(culprit, suit)
    ):
        return Statement(
            "nears_a_void" if left else "makes_a_void", frozenset({culprit}), suit=suit
        )
    return None


def keeps_the_safer(duel: Duel) -> Statement | None:
    is_safer = duel.is_exit(duel.other) and duel.height(duel.card) > duel.height(duel.other) + SAFER
    is_cheap = duel.penalty(duel.other) <= max(duel.penalty(duel.card), 1)
    is_apt = len(duel.out[duel.other.suit]) > 2 and is_safer and is_cheap and not duel.same_suit
    return Statement("keeps_the_safer", suit=duel.other.suit) if is_apt else None


def leaves_a_void(duel: Duel) -> Statement | None:
    """With no one card to throw on it."""
    suit, kept = duel.card.suit, duel.hand - {duel.card}
    is_last = len(duel.mine[suit]) == 1 < len(duel.mine[duel.other.suit])
    if is_last and len(kept) > 2 and any(duel.throws_more(card, suit) for card in kept):
        return Statement("leaves_a_void", suit=suit)
    return None
