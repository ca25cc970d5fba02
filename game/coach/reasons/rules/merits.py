"""What a card has in its favour, where no fact sets it above the other. Either may have one."""

from functools import partial

from game.coach.lessons.terms import Term
from game.coach.reason import Details
from game.coach.reasons.pair import MovePair
from game.coach.reasons.rule import Clause, Found, rule
from game.coach.reasons.thresholds import NOTABLE
from game.engine import QUEEN_OF_SPADES
from game.words import gettext_noop

MARKED = 0.15  # a difference in how often two cards win the trick

merit = partial(rule, Clause.MERIT)


def _more_wins(pair: MovePair) -> float:
    return pair.wins_now(pair.best) - pair.wins_now(pair.rival)


@merit(
    priority=80,
    says=gettext_noop("Keeping %(cards)s leaves you a winner, in case a moon is on."),
    terms=[Term.MOON],
)
def merit_keeps_for_a_moon(pair: MovePair) -> Found:
    other = pair.other
    is_a_winner = not pair.higher(other) and pair.lower(other) > 0
    helps = pair.shoots(pair.best) > max(pair.shoots(pair.rival), NOTABLE)
    return is_a_winner and helps and pair.higher(pair.card) > 0 and Details.of(other)


@merit(
    priority=70,
    says=gettext_noop("Nobody else has %(suit)s, so %(cards)s is harmless unless you lead it."),
    terms=[Term.LEAD],
)
def merit_keeps_a_dead_card(pair: MovePair) -> Found:
    other = pair.other
    is_dead = not pair.out[other.suit] and bool(pair.out[pair.card.suit])
    return pair.is_discard and is_dead and not pair.penalty(other) and Details.of(other)


@merit(
    priority=60,
    says=gettext_noop("%(Cards)s is the likelier to lose this trick."),
    terms=[Term.TRICK],
)
def merit_loses(pair: MovePair) -> Found:
    return pair.wins_less_often and _more_wins(pair) < -MARKED and Details.of(pair.card)


@merit(
    priority=50,
    says=gettext_noop("Parting with %(cards)s leaves you void in %(suit)s."),
    terms=[Term.VOID],
)
def merit_voids(pair: MovePair) -> Found:
    suit = pair.card.suit
    is_last = len(pair.mine[suit]) == 1 and bool(pair.out[suit])
    return is_last and len(pair.hand) > 3 and Details.of(pair.card)


@merit(
    priority=40,
    says=gettext_noop(
        "Parting with %(cards)s rids you of a %(one)s that could be forced to win a trick."
    ),
    terms=[Term.TRICK],
)
def merit_sheds(pair: MovePair) -> Found:
    card = pair.card
    is_worse = not pair.same_suit or pair.higher(card) < pair.higher(pair.other)
    pays_now = pair.penalty(card) > 0 and pair.wins_now(pair.best) > 1 / 2
    is_a_danger = pair.looks_dangerous(card) and pair.would_win_later
    return is_worse and is_a_danger and not pays_now and Details.of(card)


@merit(
    priority=30,
    says=gettext_noop("Keeping %(cards)s gives you a low %(one)s to duck with."),
    terms=[Term.DUCK],
)
def merit_keeps_low(pair: MovePair) -> Found:
    # The queen can be the lowest spade left, but is no card to keep for ducking.
    is_low = pair.is_exit(pair.other) and pair.other is not QUEEN_OF_SPADES
    return is_low and not pair.is_exit(pair.card) and Details.of(pair.other)


@merit(
    priority=20,
    says=gettext_noop(
        "%(Cards)s is the likelier to win the lead, so that you choose the next suit."
    ),
    terms=[Term.LEAD],
)
def merit_leads(pair: MovePair) -> Found:
    is_free = pair.follows and not pair.has_penalty(pair.card)
    return is_free and pair.wins_more_often and _more_wins(pair) > MARKED and Details.of(pair.card)


@merit(
    priority=10,
    says=gettext_noop(
        "Keeping %(cards)s gives you a way to win a trick, and perhaps to stop a moon."
    ),
    terms=[Term.TRICK, Term.MOON],
)
def merit_keeps_high(pair: MovePair) -> Found:
    card, other, takers = pair.card, pair.other, pair.point_takers()
    if pair.is_lead or len(takers) != 1 or takers[0] in pair.side:
        return False
    stops_the_moon_now = pair.has_penalty(card) and pair.trick.winner not in takers
    is_high = bool(pair.out[other.suit]) and pair.height(other) > max(pair.height(card), 1 / 2)
    return is_high and not (stops_the_moon_now or pair.penalty(other)) and Details.of(other)
