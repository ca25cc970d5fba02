"""The sentence for each statement about how two moves fared in simulated deals."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "risk_of_the_queen": lambda _: gettext(
        "Your risk of taking the queen falls from about %(other_number)s%% to %(number)s%%."
    ),
    "hearts_saved": lambda _: gettext("You take about %(amount)s fewer hearts on average."),
    "chance_of_the_jack": lambda _: gettext(
        "Your chance of winning the jack rises from about %(other_number)s%% to %(number)s%%."
    ),
    "chance_of_shooting": lambda _: gettext(
        "Your chance of a moon rises from about %(other_number)s%% to %(number)s%%."
    ),
    "risk_of_a_moon": lambda _: gettext(
        "The risk of a moon falls from about %(other_number)s%% to %(number)s%%."
    ),
    "price_of_a_stop": lambda count: ngettext(
        "Stopping it yourself would cost you about %(number)s point.",
        "Stopping it yourself would cost you about %(number)s points.",
        count,
    ),
    "chance_of_the_match": lambda _: gettext(
        "Your chance of winning the match rises from about %(other_number)s%% to %(number)s%%."
    ),
    "does_better": lambda _: gettext("%(Card)s does better than %(rival)s in simulated deals."),
    "does_better_passing": lambda _: gettext(
        "Passing %(card)s does better than passing %(rival)s in simulated deals."
    ),
    "as_good": lambda _: gettext("%(Cards)s is about as good."),
    "as_good_passing": lambda _: gettext("Passing %(cards)s is about as good."),
    "too_close": lambda _: gettext(
        "In simulations it is too close to call between %(card)s and %(rival)s."
    ),
    "too_close_in_rank": lambda count: ngettext(
        "It is too close to call between %(card)s and %(rival)s: only %(count)s %(one)s still out "
        "lies between them, so they seldom play differently.",
        "It is too close to call between %(card)s and %(rival)s: only %(count)s %(suit)s still "
        "out lie between them, so they mostly play alike.",
        count,
    ),
    "too_close_passing": lambda _: gettext(
        "In simulations, whether to pass %(card)s or %(rival)s is too close to call."
    ),
    "too_close_for_the_match": lambda _: gettext(
        "For your chance of winning the match, it is too close to call between %(card)s and "
        "%(rival)s."
    ),
    "too_close_passing_for_the_match": lambda _: gettext(
        "For your chance of winning the match, whether to pass %(card)s or %(rival)s is too close "
        "to call."
    ),
    "no_difference": lambda _: gettext(
        "It makes no difference: %(card)s and %(rival)s scored the same in every simulated deal."
    ),
    "no_difference_to_the_cost": lambda count: ngettext(
        "It makes no difference: after either %(card)s or %(rival)s, you took %(number)s more "
        "point in every simulated deal.",
        "It makes no difference: after either %(card)s or %(rival)s, you took %(number)s more "
        "points in every simulated deal.",
        count,
    ),
    "no_difference_when_safe": lambda _: gettext(
        "It makes no difference: after either %(card)s or %(rival)s, you took no more points in "
        "any simulated deal."
    ),
    "no_difference_passing": lambda _: gettext(
        "It makes no difference: passing %(card)s or %(rival)s scored the same in every simulated "
        "deal."
    ),
    "no_difference_for_the_match": lambda _: gettext(
        "%(Card)s and %(rival)s gave you the same chance of winning the match in every simulated "
        "deal."
    ),
    "no_difference_passing_for_the_match": lambda _: gettext(
        "Passing %(card)s or %(rival)s gave you the same chance of winning the match in every "
        "simulated deal."
    ),
}
