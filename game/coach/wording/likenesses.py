"""The sentence for each way in which two cards come to the same thing, or nearly."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "wins_the_rest": lambda _: gettext(
        "It makes no difference: nothing still out beats any of your cards, so you win all the "
        "rest."
    ),
    "loses_the_rest": lambda _: gettext(
        "It makes no difference: whichever goes now, you never won another trick in any simulated "
        "deal, so no points could reach you."
    ),
    "only_own_points_left": lambda _: gettext(
        "It makes no difference: the others have no points left to give you, and either way you "
        "were rid of %(cards)s in every simulated deal."
    ),
    "wins_only_clean_tricks": lambda _: gettext(
        "It makes no difference: either way you could duck every trick that held points, in all "
        "the simulated deals."
    ),
    "only_the_order_changes": lambda _: gettext(
        "You have to play both in the end, and their order changed nothing for you."
    ),
    "cannot_win_again": lambda _: gettext(
        "It makes no difference to your score: you lose this trick, and any card that can be led "
        "beats yours, so you cannot win another."
    ),
    "ducks_the_rest": lambda _: gettext(
        "It makes no difference to your score: either card loses this trick and leaves you low "
        "enough cards to duck every lead."
    ),
    "both_give_up_the_lead": lambda _: gettext(
        "Each loses to every card still out in its suit, so either gives up the lead."
    ),
    "are_neighbours": lambda _: gettext(
        "They are neighbours in rank, so your hand plays much the same with either."
    ),
    "both_win": lambda _: gettext("Either card is sure to win this trick and leave you on lead."),
    "only_the_order": lambda _: gettext("With two cards left, you only choose which goes first."),
    "knows_the_last_lead": lambda _: gettext(
        "Count the cards: %(name)s wins this trick, and can only have %(cards)s left to lead."
    ),
    "both_are_safe_to_keep": lambda _: gettext(
        "Neither card beats any that is still out in its suit, so neither can be forced to win a "
        "trick."
    ),
    "both_are_top_cards": lambda _: gettext(
        "Each beats every card still out in its suit, so you keep a winner whichever you throw."
    ),
    "both_have_guards": lambda _: gettext(
        "Each has a low card under it to duck with, so neither is urgent."
    ),
    "both_stay_under": lambda _: gettext(
        "Both stay under %(name)s's %(rank)s. Spending the higher is the usual play, and just as "
        "sound here."
    ),
    "are_near_in_rank": lambda count: ngettext(
        "Only %(count)s %(one)s still out lies between them.",
        "Only %(count)s %(suit)s still out lie between them.",
        count,
    ),
    "rival_loses_now": lambda _: gettext(
        "It is a close call, since %(rival)s is less likely to leave you on lead."
    ),
    "rival_ducks": lambda _: gettext(
        "It is a close call, since %(rival)s would keep you off lead."
    ),
    "she_may_fall_now": lambda _: gettext(
        "It is a close call, since a player after you could drop her under it now."
    ),
    "she_comes_anyway": lambda _: gettext(
        "The gain is small only because you will probably have to take her later anyway."
    ),
    "keep_a_low_card": lambda _: gettext(
        "Either way you keep %(cards)s to duck with, and are as long in the suit."
    ),
    "rival_is_a_danger": lambda _: gettext(
        "It is a close call, since %(rival)s is a risky card to keep."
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
