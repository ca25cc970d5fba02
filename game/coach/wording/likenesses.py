"""The sentence for each way in which two cards come to the same thing."""

from collections.abc import Callable

from game.words import gettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "wins_the_rest": lambda _: gettext(
        "It makes no difference: nothing still out beats any of your cards, so you win all the "
        "rest."
    ),
    "cannot_win_again": lambda _: gettext(
        "It makes no difference: you lose this trick, and any card that can be led beats what you "
        "hold in its suit, so you cannot win another."
    ),
    "ducks_the_rest": lambda _: gettext(
        "It makes no difference: either card loses this trick and leaves you low enough cards to "
        "duck every lead, so you need not win another."
    ),
    "few_points_left": lambda _: gettext(
        "It hardly matters: you lose this trick either way, and the others have no points left to "
        "give you but %(cards)s, which you escaped in every simulated deal."
    ),
    "decides_who_gets_it": lambda _: gettext(
        "Thrown now, %(cards)s goes on a trick that %(name)s is winning."
    ),
    "both_give_up_the_lead": lambda _: gettext(
        "Each loses to every card still out in its suit, so either gives up the lead."
    ),
    "leave_the_same_shape": lambda _: gettext(
        "Both passes leave you just as long in every suit, so the hand will play much the same."
    ),
    "both_win": lambda _: gettext("Either card is sure to win this trick and leave you on lead."),
    "both_are_safe_to_keep": lambda _: gettext(
        "Neither card beats any that is still out in its suit, so either is safe to keep."
    ),
    "are_beaten_alike": lambda _: gettext(
        "They are about as likely to win a trick: %(card)s loses to %(first)s of the cards still "
        "out, and %(rival)s to %(second)s."
    ),
}
