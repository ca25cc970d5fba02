"""After the rival, a card of some suit goes on to win points. The better move sees to that."""

from game.bots.situation import SPADE_HONOURS
from game.coach.parts import taken
from game.coach.reason import GapPart, Statement
from game.coach.reasons.discards import throws_a_danger
from game.coach.reasons.pair import OFTEN, USUAL, MovePair
from game.coach.reasons.this_trick import smokes_her_out
from game.engine import HEARTS, QUEEN_OF_SPADES, Card, Seat, Suit

FEW_GUARDS = 3  # with more, one of them is not worth a reason
HER_GUARDS = 4  # the same, for the queen
SAFER = 0.15  # a difference in the shares of their suits that two cards beat
ALL_BUT_SURE = 0.85


def fact(pair: MovePair, suit: Suit) -> Statement | None:
    culprit = pair.blame.culprit(suit)
    if culprit is None:
        return None
    if suit is pair.card.suit and (found := _sheds_a_high_spade(pair)):
        return found
    if pair.part is GapPart.QUEEN and (found := smokes_her_out(pair)):
        return found
    if suit is pair.card.suit:
        return gets_rid_of_it(pair)
    if pair.is_discard and not pair.same_suit and (found := gets_rid_of_it(pair)):
        return found
    found = guards(pair, culprit) or smokes_her_out(pair) or _saves_an_exit(pair)
    return found or makes_a_void(pair, pair.worst_of(culprit))


def gets_rid_of_it(pair: MovePair) -> Statement | None:
    """The better card is the more dangerous to keep."""
    if found := _sheds_a_high_spade(pair):
        return found
    if pair.same_suit:
        return _keeps_the_lower(pair)
    return throws_a_danger(pair) if pair.is_discard else _leads_a_danger(pair)


def _sheds_a_high_spade(pair: MovePair) -> Statement | None:
    card = pair.card
    if card is QUEEN_OF_SPADES and pair.surely_wins(card):
        is_doomed = taken(pair.view, pair.rival, GapPart.QUEEN).any(axis=1).mean() >= ALL_BUT_SURE
        return Statement("takes_her_now") if is_doomed and pair.higher(pair.other) else None
    if pair.part is not GapPart.QUEEN:
        return None
    if card is QUEEN_OF_SPADES:
        if pair.is_discard:
            return Statement("discards_her", suit=pair.trick.led)
        if not pair.beats_table(card):
            return pair.under("drops_her")
        if pair.is_loser(card) and pair.is_lead:
            return Statement("leads_her")
        return pair.standing("risks_her", card) if pair.side_wins_now(pair.best) < USUAL else None
    if card not in SPADE_HONOURS or pair.other in SPADE_HONOURS or not pair.queen_is_out:
        return None
    if pair.beats_table(card) and pair.penalty(card):
        return None  # its own points come first
    if pair.beats_table(card) and pair.queen_may_fall:
        low = sum(each < QUEEN_OF_SPADES for each in pair.mine[Suit.SPADES])
        return Statement("risks_an_honour", figures=(low,)) if low < FEW_GUARDS else None
    # With low spades for every round, it need never catch her.
    is_safe = pair.her_guards(pair.mine[Suit.SPADES]) > len(pair.out[Suit.SPADES])
    return None if is_safe else Statement("sheds_an_honour")


def _keeps_the_lower(pair: MovePair) -> Statement | None:
    card, other, view = pair.card, pair.other, pair.view
    if pair.higher(card) >= pair.higher(other) or card is QUEEN_OF_SPADES:
        return None
    is_idle = other is not pair.mine[card.suit][0] and not pair.is_exposed(card, without=other)
    if is_idle and pair.beats_table(card):
        return None  # there are low cards enough without it
    out = len(pair.out[card.suit])
    if pair.is_discard and not pair.higher(card) and card not in HEARTS:
        is_a_target = pair.queen_is_out and pair.part is GapPart.QUEEN
        kind = "throws_a_target_for_her" if is_a_target else "throws_a_top_card"
        return Statement(kind, suit=card.suit)
    if pair.is_discard:
        return Statement("throws_the_higher", suit=card.suit)
    if not pair.beats_table(card):
        return pair.under("ducks_high")
    if not view.tricks and not view.rules.first_trick_points and not pair.has_penalty(card):
        is_high = pair.height(other) > 2 / 3
        return Statement("spends_the_top_first" if is_high else "uses_the_first_trick")
    if not pair.behind and not pair.has_penalty(card):
        return Statement("wins_for_nothing")
    if pair.surely_wins(other):
        return Statement("wins_anyway")
    holder = _her_holder(pair)
    if pair.part is GapPart.QUEEN and holder is not None and holder not in pair.behind:
        return Statement("wins_behind_her", seats=(holder,))
    if is_safe_to_win(pair):
        kind = (
            "spends_early"
            if pair.higher(other) > 1 or pair.height(other) <= 1 / 2
            else "cashes_early"
        )
        return Statement(kind, suit=card.suit, figures=(out,))
    # With points waiting to be thrown, it takes a clear gap to say that now is the better time.
    is_dubious = pair.throwers(card.suit) and not pair.rival.is_clearly_behind(pair.best)
    return None if is_dubious else Statement("pays_now")


def _her_holder(pair: MovePair) -> Seat | None:
    view = pair.view
    is_known = QUEEN_OF_SPADES in view.passed & view.unseen
    return view.passing.recipient(view.seat) if is_known else None


def is_safe_to_win(pair: MovePair) -> bool:
    is_plentiful = pair.all_follow and len(pair.out[pair.card.suit]) > 2 * len(pair.behind)
    may_catch_her = pair.card in SPADE_HONOURS and pair.queen_is_out
    return is_plentiful and not (pair.has_penalty(pair.card) or may_catch_her)


def _leads_a_danger(pair: MovePair) -> Statement | None:
    card, other = pair.card, pair.other
    if not pair.lower(card):
        return None
    if is_safe_to_win(pair) and pair.height(card) > max(pair.height(other), 1 / 2):
        return Statement("cashes_early", suit=card.suit, figures=(len(pair.out[card.suit]),))
    if found := _saves_an_exit(pair):
        return found
    if pair.higher(card) and pair.is_less_guarded:
        return Statement("leads_the_unguarded", figures=(pair.guards(other),))
    return None


def _saves_an_exit(pair: MovePair) -> Statement | None:
    is_spent = pair.is_lead and not pair.is_exit(pair.card) and pair.card is not QUEEN_OF_SPADES
    is_scarce = len(pair.hand) > 2 >= sum(map(pair.is_loser, pair.hand))
    is_apt = is_spent and is_scarce and pair.is_last_exit(pair.other) and pair.is_loser(pair.other)
    return Statement("keeps_an_exit") if is_apt else None


def guards(pair: MovePair, culprit: Card) -> Statement | None:
    other = pair.other
    if (
        pair.same_suit
        or other.suit is not culprit.suit
        or other is culprit
        or not pair.out[other.suit]
    ):
        return None
    if culprit < QUEEN_OF_SPADES and (found := cashes(pair)):
        return found
    if culprit is QUEEN_OF_SPADES:
        count = pair.her_guards(pair.mine[Suit.SPADES])
        can_be_forced = (
            not pair.penalty(other) and pair.lower(culprit) and count <= len(pair.out[Suit.SPADES])
        )
        is_needed = can_be_forced and count <= HER_GUARDS
        return Statement("guards_her", figures=(count,)) if is_needed else None
    if culprit in SPADE_HONOURS and pair.queen_is_out and other < QUEEN_OF_SPADES:
        return Statement("guards_an_honour", frozenset({culprit}))
    culprit = pair.worst_of(culprit)
    is_hers = (pair.has_queen or pair.queen_is_out) and other.suit is Suit.SPADES
    is_alone = sum(pair.higher(each) == pair.higher(other) for each in pair.mine[other.suit]) == 1
    is_needed = pair.is_exposed(culprit, without=other) and 0 < pair.guards(culprit) < FEW_GUARDS
    is_used = pair.loses_later(as_a_lead=False) >= max(OFTEN, pair.loses_later(as_a_lead=True))
    is_used = is_used or (pair.is_lead and pair.is_loser(pair.card) and pair.is_loser(other))
    is_a_guard = pair.higher(other) > pair.higher(culprit) and pair.looks_dangerous(culprit)
    is_spare = other is not pair.mine[other.suit][0] and len(pair.mine[pair.card.suit]) == 1
    if is_alone and not is_spare and is_needed and is_used and is_a_guard and not is_hers:
        return Statement("guards", frozenset({culprit}), suit=other.suit)
    return None


def cashes(pair: MovePair) -> Statement | None:
    """A sure winner is led first, and the card that will give up the lead is kept."""
    is_kept = pair.height(pair.other) <= 1 / 2 and not pair.same_suit and len(pair.hand) > 2
    if pair.is_lead and pair.surely_wins(pair.card) and is_kept and pair.out[pair.card.suit]:
        return Statement("cashes_safely_first" if is_safe_to_win(pair) else "cashes_first")
    return None


def makes_a_void(pair: MovePair, culprit: Card) -> Statement | None:
    suit = pair.card.suit
    left, other_left = len(pair.mine[suit]) - 1, len(pair.mine[pair.other.suit]) - 1
    # With one card left there is nothing to choose, void or not.
    has_a_choice = len(pair.hand) - 1 - left >= 2
    outlasts = len(pair.out[suit]) > left + pair.is_lead
    is_shorter = left < other_left or not pair.out[pair.other.suit]
    # At a discard the culprit could go at once, so a void for it is no reason.
    if (
        pair.is_discard
        or pair.same_suit
        or left > 1
        or not (has_a_choice and outlasts and is_shorter)
    ):
        return None
    if (
        culprit.suit is not suit
        and pair.looks_dangerous(culprit)
        and pair.throws_more(culprit, suit)
    ):
        return Statement(
            "nears_a_void" if left else "makes_a_void", frozenset({culprit}), suit=suit
        )
    return None


def keeps_the_safer(pair: MovePair) -> Statement | None:
    is_safer = pair.is_exit(pair.other) and pair.height(pair.card) > pair.height(pair.other) + SAFER
    is_cheap = pair.penalty(pair.other) <= max(pair.penalty(pair.card), 1)
    is_apt = len(pair.out[pair.other.suit]) > 2 and is_safer and is_cheap and not pair.same_suit
    return Statement("keeps_the_safer", suit=pair.other.suit) if is_apt else None


def leaves_a_void(pair: MovePair) -> Statement | None:
    """With no one card to throw on it."""
    suit, kept = pair.card.suit, pair.hand - {pair.card}
    is_last = len(pair.mine[suit]) == 1 < len(pair.mine[pair.other.suit])
    if is_last and len(kept) > 2 and any(pair.throws_more(card, suit) for card in kept):
        return Statement("leaves_a_void", suit=suit)
    return None
