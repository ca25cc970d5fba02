"""What two cards have in common, where nothing speaks for either."""

from functools import partial

from game.coach.lessons.terms import Term
from game.coach.reason import Details
from game.coach.reasons.pair import MovePair
from game.coach.reasons.rule import Clause, Found, MoveKind, rule
from game.engine import Card, points
from game.words import gettext_noop, ngettext_noop

FEW_BETWEEN = 2  # cards still out, between two that play alike

similarity = partial(rule, Clause.SIMILARITY)
common_ground = partial(rule, Clause.COMMON_GROUND)


def _differ_only_in_rank(pair: MovePair) -> bool:
    """Whether the moves differ by one card of a suit, and all in that span are worth the same."""
    low, high = sorted((pair.card, pair.other))
    span = (card for card in pair.view.unseen | pair.hand if low <= card <= high)
    worths = {points([card], pair.view.rules) for card in span}
    return len(pair.given) == 1 and pair.same_suit and len(worths) == 1


def leave_no_choice(pair: MovePair) -> bool:
    """Whether the cards are so alike that no fact about one of them is worth saying."""
    if pair.view.is_passing:
        return bool(are_neighbours.say(pair))
    return len(pair.hand) == 2 and pair.is_lead and pair.same_suit


def near_in_rank(pair: MovePair) -> Found:
    suit = pair.card.suit
    play_alike = pair.beats_table(pair.card) == pair.beats_table(pair.other)
    # Of a suit with few cards left, one or two in between are most of it.
    are_near = 0 < pair.between <= min(FEW_BETWEEN, len(pair.out[suit]) / 4)
    if _differ_only_in_rank(pair) and play_alike and are_near:
        return Details(suit=suit, figures=(pair.between,))
    return False


def low_card_kept(pair: MovePair) -> Found:
    lowest = pair.mine[pair.card.suit][0]
    is_kept = lowest < min(pair.card, pair.other) and pair.is_exit(lowest)
    return is_kept and _differ_only_in_rank(pair) and Details(frozenset({lowest}))


def _can_be_kept(pair: MovePair) -> bool:
    """Whether the rival looks the card to be rid of, and costs little in itself."""
    other = pair.other
    is_higher = pair.height(other) > pair.height(pair.card) and bool(pair.out[other.suit])
    is_cheap = pair.penalty(other) <= max(pair.penalty(pair.card), 1)
    return not pair.is_lead and is_higher and is_cheap


def _below_the_rival(pair: MovePair) -> list[Card]:
    return [card for card in pair.left(pair.other.suit, pair.best) if card < pair.other]


@similarity(
    priority=60,
    move=MoveKind.PASS,
    says=gettext_noop("They are neighbours in rank, so your hand plays much the same with either."),
)
def are_neighbours(pair: MovePair) -> Found:
    return abs(pair.card - pair.other) == 1 and _differ_only_in_rank(pair)


@similarity(
    priority=60, says=gettext_noop("With two cards left, you only choose which goes first.")
)
def only_the_order(pair: MovePair) -> Found:
    return len(pair.hand) == 2


@similarity(
    priority=50,
    says=gettext_noop(
        "After this trick they are equals, so the only question is whether you want the lead."
    ),
    terms=[Term.TRICK, Term.LEAD],
)
def lead_or_not(pair: MovePair) -> Found:
    one_ducks = pair.follows and pair.beats_table(pair.card) != pair.beats_table(pair.other)
    are_equals = _differ_only_in_rank(pair) and not pair.between
    return one_ducks and are_equals and not pair.has_penalty(pair.card)


@rule(
    Clause.SIMILARITY | Clause.FALLBACK,
    priority=40,
    says=ngettext_noop(
        "%(Rival)s cannot be forced to win a trick, as you have %(count)s lower %(one)s to play "
        "first.",
        "%(Rival)s cannot be forced to win a trick, as you have %(count)s lower %(suit)s to play "
        "first.",
    ),
    terms=[Term.TRICK],
)
def safe_to_keep(pair: MovePair) -> Found:
    guards = _below_the_rival(pair)
    if not (guards and _can_be_kept(pair)) or pair.is_exposed(pair.other, without=pair.card):
        return False
    return Details(suit=pair.other.suit, figures=(len(guards),))


@rule(
    Clause.SIMILARITY | Clause.FALLBACK,
    priority=30,
    says=gettext_noop(
        "It is usual to play the higher card, but with %(cards)s to guard it the %(rival_rank)s is "
        "little risk to keep."
    ),
    terms=[Term.GUARD],
)
def guarded_enough(pair: MovePair) -> Found:
    guards = _below_the_rival(pair)
    if not (guards and _can_be_kept(pair) and pair.same_suit) or pair.beats_table(pair.other):
        return False
    is_guarded = pair.is_exit(guards[0]) and pair.height(pair.other) > 1 / 2
    return is_guarded and Details(frozenset(guards[:1]))


@similarity(
    priority=20,
    says=ngettext_noop(
        "Only %(count)s %(one)s still out lies between them.",
        "Only %(count)s %(suit)s still out lie between them.",
    ),
)
def are_near_in_rank(pair: MovePair) -> Found:
    return near_in_rank(pair)


@common_ground(
    priority=50,
    says=gettext_noop("Either card is sure to win this trick and leave you on lead."),
    terms=[Term.TRICK, Term.LEAD],
)
def both_win(pair: MovePair) -> Found:
    return pair.surely_wins(pair.card) and pair.surely_wins(pair.other)


@common_ground(
    priority=40,
    says=gettext_noop("Either way you keep %(cards)s to duck with, and are as long in the suit."),
    terms=[Term.DUCK],
)
def keep_a_low_card(pair: MovePair) -> Found:
    return low_card_kept(pair)


@common_ground(
    priority=30,
    says=gettext_noop(
        "Either could be forced to win a trick, and you can only be rid of one of them."
    ),
    terms=[Term.TRICK],
)
def both_are_dangers(pair: MovePair) -> Found:
    return not pair.follows and pair.is_a_danger(pair.card) and pair.is_a_danger(pair.other)


@common_ground(
    priority=20,
    says=gettext_noop(
        "Both stay under %(name)s's %(rank)s. Spending the higher is the usual play, and just as "
        "sound here."
    ),
)
def both_stay_under(pair: MovePair) -> Found:
    both_duck = pair.follows and not pair.beats_table(max(pair.card, pair.other))
    return both_duck and pair.winning_card()


@common_ground(
    priority=10,
    says=gettext_noop("Both are low enough to duck with, so it matters little which you keep."),
    terms=[Term.DUCK],
)
def both_are_low(pair: MovePair) -> Found:
    return pair.is_exit(pair.card) and pair.is_exit(pair.other)
