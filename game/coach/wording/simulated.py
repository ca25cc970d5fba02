"""The sentence for each kind of statement about how two choices fared in simulated deals."""

from collections.abc import Callable

from game.words import gettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "shoots": lambda _: gettext(
        "Go for the moon: after this you shoot it in %(percent)s%% of simulated deals."
    ),
    "chance_of_the_queen": lambda _: gettext(
        "The queen costs you in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after %(cards)s."
    ),
    "chance_of_the_queen_against_a_pass": lambda _: gettext(
        "The queen costs you in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after passing %(cards)s."
    ),
    "chance_of_conceding": lambda _: gettext(
        "Someone else shoots the moon in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after %(cards)s."
    ),
    "chance_of_conceding_against_a_pass": lambda _: gettext(
        "Someone else shoots the moon in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after passing %(cards)s."
    ),
    "chance_of_shooting": lambda _: gettext(
        "You shoot the moon in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after %(cards)s."
    ),
    "chance_of_shooting_against_a_pass": lambda _: gettext(
        "You shoot the moon in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after passing %(cards)s."
    ),
    "chance_of_the_jack": lambda _: gettext(
        "You win the jack of diamonds in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after %(cards)s."
    ),
    "chance_of_the_jack_against_a_pass": lambda _: gettext(
        "You win the jack of diamonds in %(percent)s%% of simulated deals after this, against "
        "%(other_percent)s%% after passing %(cards)s."
    ),
    "hearts_taken": lambda _: gettext(
        "You take %(amount)s hearts on average in simulated deals after this, against "
        "%(other_amount)s after %(cards)s."
    ),
    "hearts_taken_against_a_pass": lambda _: gettext(
        "You take %(amount)s hearts on average in simulated deals after this, against "
        "%(other_amount)s after passing %(cards)s."
    ),
    "little_to_choose": lambda _: gettext(
        "In simulated deals there is little to choose between this and %(cards)s."
    ),
    "little_to_choose_against_a_pass": lambda _: gettext(
        "In simulated deals there is little to choose between this and passing %(cards)s."
    ),
    "saves_points": lambda _: gettext(
        "In simulated deals this saves %(amount)s points on average against %(cards)s."
    ),
    "saves_points_against_a_pass": lambda _: gettext(
        "In simulated deals this saves %(amount)s points on average against passing %(cards)s."
    ),
}
