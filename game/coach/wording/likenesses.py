"""The sentence for each way in which two cards come to the same thing, or nearly."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "wins_the_rest": lambda _: gettext(
        "It makes no difference: nothing still out beats any of your cards, so you win all the "
        "rest."
    ),
    "cannot_win_again": lambda _: gettext(
        "It makes no difference to your score: you lose this trick, and any card that can be led "
        "beats yours, so you cannot win another."
    ),
    "ducks_the_rest": lambda _: gettext(
        "It makes no difference to your score: either card loses this trick and leaves you low "
        "enough cards to duck every lead."
    ),
    "few_points_left": lambda _: gettext(
        "It hardly matters: you lose this trick either way, and the others have no points left to "
        "give you but %(cards)s, which you always escaped in simulations."
    ),
    "both_give_up_the_lead": lambda _: gettext(
        "Each loses to every card still out in its suit, so either gives up the lead."
    ),
    "leave_the_same_shape": lambda _: gettext("Both passes leave you just as long in every suit."),
    "are_neighbours": lambda _: gettext(
        "They are neighbours in rank, so your hand plays much the same with either."
    ),
    "both_win": lambda _: gettext("Either card is sure to win this trick and leave you on lead."),
    "only_the_order": lambda _: gettext("With two cards left, you only choose which goes first."),
    "both_are_safe_to_keep": lambda _: gettext(
        "Neither card beats any that is still out in its suit, so neither can be forced to win a "
        "trick."
    ),
    "are_near_in_rank": lambda count: ngettext(
        "Only %(count)s %(one)s still out lies between them.",
        "Only %(count)s %(suit)s still out lie between them.",
        count,
    ),
    "keep_a_low_card": lambda _: gettext("Either way you keep %(cards)s to duck with."),
    "both_are_dangers": lambda _: gettext("Both are high cards that you would like to be rid of."),
    "are_beaten_alike": lambda _: gettext(
        "They are about as likely to win a trick: %(card)s loses to %(first)s of the cards still "
        "out, and %(rival)s to %(second)s."
    ),
    "rival_loses_now": lambda _: gettext(
        "It is a close call, since %(rival)s is the safer card for this trick."
    ),
    "rival_ducks": lambda _: gettext(
        "It is a close call, since %(rival)s would keep you off lead."
    ),
    "rival_is_a_danger": lambda _: gettext(
        "It is a close call, since %(rival)s is a risky card to keep."
    ),
    "both_duck": lambda _: gettext(
        "Either card stays under %(name)s's %(rank)s, so this trick is safe both ways."
    ),
    "duck_or_win": lambda _: gettext(
        "One ducks this trick, and the other gets rid of a higher card at the risk of winning it."
    ),
    "lead_or_not": lambda _: gettext(
        "After this trick they are equals, so the only question is whether you want the lead."
    ),
    "rival_makes_a_void": lambda _: gettext(
        "It is a close call, since parting with %(rival)s would leave you void in %(suit)s."
    ),
    "rival_is_near_in_rank": lambda count: ngettext(
        "It is a close call, since only %(count)s %(one)s still out lies between them.",
        "It is a close call, since only %(count)s %(suit)s still out lie between them.",
        count,
    ),
    "rival_keeps_a_low_card": lambda _: gettext(
        "It is a close call, since either way you keep %(cards)s to duck with."
    ),
}
