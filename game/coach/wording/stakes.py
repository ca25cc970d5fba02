"""The sentence for each statement about how two moves fared in simulated deals."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "risk_of_the_queen": lambda _: gettext(
        "Your risk of taking the queen falls from about %(other_number)s%% to %(number)s%%."
    ),
    "risk_of_a_thrown_queen": lambda _: gettext(
        "Your risk of having the queen thrown on a trick of yours falls from about "
        "%(other_number)s%% to %(number)s%%."
    ),
    "risk_of_leading_the_queen": lambda _: gettext(
        "Your risk of being left to lead the queen and take her falls from about "
        "%(other_number)s%% to %(number)s%%."
    ),
    "hearts_saved": lambda _: gettext("You take about %(amount)s fewer hearts on average."),
    "chance_of_the_jack": lambda _: gettext(
        "Your chance of winning the jack rises from about %(other_number)s%% to %(number)s%%."
    ),
    "chance_of_shooting": lambda _: gettext(
        "Your chance of a moon rises from about %(other_number)s%% to %(number)s%%."
    ),
    "moon_odds": lambda _: gettext("The moon comes off in about %(number)s%% of simulated deals."),
    "takes_the_rest": lambda _: gettext(
        "It makes no difference: your high cards took all the remaining points in every simulated "
        "deal, in whichever order you played them."
    ),
    "risk_of_a_moon": lambda _: gettext(
        "The risk of a moon falls from about %(other_number)s%% to %(number)s%%."
    ),
    "price_of_a_stop": lambda count: ngettext(
        "Stopping it yourself would cost you about %(number)s point.",
        "Stopping it yourself would cost you about %(number)s points.",
        count,
    ),
    "worth_a_stop": lambda _: gettext(
        "Stopping it yourself costs points, but a moon is worth %(number)s."
    ),
    "chance_of_the_match": lambda _: gettext(
        "Your chance of winning the match rises from about %(other_number)s%% to %(number)s%%."
    ),
    "does_better": lambda _: gettext("%(Card)s does better than %(rival)s in simulated deals."),
    "does_better_passing": lambda _: gettext(
        "Passing %(card)s does better than passing %(rival)s in simulated deals."
    ),
    "too_close": lambda _: gettext("It is too close to call between %(card)s and %(rival)s."),
    "too_close_passing": lambda _: gettext(
        "It is too close to call between this pass and passing %(rival)s instead."
    ),
    "too_close_for_the_match": lambda _: gettext(
        "For winning the match, it is too close to call between %(card)s and %(rival)s."
    ),
    "too_close_passing_for_the_match": lambda _: gettext(
        "For winning the match, it is too close to call between this pass and passing %(rival)s "
        "instead."
    ),
    "only_a_precaution": lambda _: gettext(
        "It is only a precaution: %(rival)s scored the same in every simulated deal."
    ),
    "leans": lambda _: gettext("Simulations favour this over %(rival)s, though not beyond doubt."),
    "leans_passing": lambda _: gettext(
        "Simulations favour this over passing %(rival)s, though not beyond doubt."
    ),
    "nearly_as_good": lambda _: gettext(
        "The gain is slight, though: %(rival)s does nearly as well in simulations."
    ),
    "nearly_as_good_passing": lambda _: gettext(
        "The gain is slight, though: passing %(rival)s does nearly as well in simulations."
    ),
    "same_for_the_match": lambda _: gettext("Your chance of winning the match hardly changes."),
    "no_difference": lambda _: gettext(
        "It makes no difference: %(card)s and %(rival)s scored the same in every simulated deal."
    ),
    "no_difference_to_the_cost": lambda count: ngettext(
        "It makes no difference to your score: after %(card)s or %(rival)s, you took %(number)s "
        "more point in every simulated deal.",
        "It makes no difference to your score: after %(card)s or %(rival)s, you took %(number)s "
        "more points in every simulated deal.",
        count,
    ),
    "match_is_lost": lambda _: gettext(
        "The match was lost in every simulated deal, after either move."
    ),
    "match_is_won": lambda _: gettext(
        "The match was won in every simulated deal, after either move."
    ),
    "no_difference_passing": lambda _: gettext(
        "It makes no difference: passing %(card)s or %(rival)s scored the same in every simulated "
        "deal."
    ),
}
