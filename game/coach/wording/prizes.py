"""The sentence for each fact about the queen of spades or the jack of diamonds in play."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "ducks_her": lambda _: gettext(
        "The queen of spades is in this trick, so stay under %(name)s's %(rank)s."
    ),
    "holds_her_back": lambda _: gettext(
        "No spade on the table beats your queen, so hold her back or you could take her yourself."
    ),
    "does_not_lead_her": lambda _: gettext(
        "Your queen beats %(first)s of the spades still out and loses to %(second)s, so if you "
        "lead her you may well take her yourself."
    ),
    "would_lead_her_and_win": lambda _: gettext(
        "No higher spade is out: lead the queen and you take her 13 points."
    ),
    "would_play_her_and_win": lambda _: gettext(
        "Your queen is sure to win this trick: play her and you take her 13 points."
    ),
    "stays_below_her": lambda _: gettext(
        "The queen is still out, and a player after you could drop her under %(rival)s, but not "
        "under %(card)s."
    ),
    "smokes_her_out": lambda _: gettext(
        "Smoke out the queen before she is thrown on one of your tricks: %(card)s cannot catch "
        "her, and each spade lead strips a guard."
    ),
    "smokes_out_a_passed_queen": lambda _: gettext(
        "You passed the queen to %(name)s, so smoke her out: %(card)s cannot catch her, and each "
        "spade lead strips one of her guards."
    ),
    "discards_her": lambda _: gettext(
        "You have no %(suit)s, so give the queen of spades away now, before she can be forced out "
        "on a trick that you win."
    ),
    "drops_her": lambda _: gettext(
        "The queen of spades goes under %(name)s's %(rank)s, and her 13 points with her."
    ),
    "leads_her": lambda _: gettext(
        "Every spade still out beats the queen, so lead her and someone else must take her."
    ),
    "risks_her": lambda _: gettext(
        "Your queen loses to %(second)s of the spades still out and beats %(first)s, so play her "
        "now, while a higher spade may be forced to take her."
    ),
    "takes_her_now": lambda _: gettext(
        "You would almost surely take the queen later anyway, so take her now and keep %(rival)s, "
        "which may lose a later trick."
    ),
    "sheds_an_honour": lambda _: gettext(
        "While the queen is out %(card)s could be forced to catch her, and this is a safe moment "
        "to be rid of it."
    ),
    "risks_an_honour": lambda count: ngettext(
        "With %(count)s low spade to guard it, %(card)s could be forced to catch the queen later, "
        "so it is better risked now.",
        "With %(count)s low spades to guard it, %(card)s could be forced to catch the queen "
        "later, so it is better risked now.",
        count,
    ),
    "guards_her": lambda count: ngettext(
        "Keep %(rival)s: it is the %(count)s guard that stops a spade lead from forcing out your "
        "queen.",
        "Keep %(rival)s: it is one of the %(count)s guards that stop spade leads from forcing out "
        "your queen.",
        count,
    ),
    "she_can_wait": lambda count: ngettext(
        "The queen can wait for a later discard: you have %(count)s other spade to play if spades"
        " are led.",
        "The queen can wait for a later discard: you have %(count)s other spades to play if "
        "spades are led.",
        count,
    ),
    "guards_an_honour": lambda _: gettext(
        "Keep %(rival)s as a guard: on a spade lead you can play it instead of your %(rank)s, "
        "which could catch the queen."
    ),
    "takes_the_jack": lambda _: gettext(
        "%(Card)s is sure to win the trick, and the jack of diamonds takes 10 off your score."
    ),
    "tries_the_jack": lambda _: gettext(
        "The jack of diamonds takes 10 off your score if it wins, and no card on the table beats "
        "it."
    ),
    "goes_after_the_jack": lambda _: gettext(
        "The jack of diamonds is in this trick, and %(card)s is likelier than %(rival)s to win it."
    ),
    "saves_the_jack": lambda _: gettext(
        "Your jack of diamonds could be lost in this trick, so save it for one that it can win."
    ),
    "clears_the_way_for_the_jack": lambda _: gettext(
        "Leading %(card)s helps to draw the higher diamonds, so that your jack can win a trick "
        "later."
    ),
    "keeps_a_catcher": lambda _: gettext(
        "The jack of diamonds is still out, so keep %(rival)s to catch it."
    ),
    "guards_the_jack": lambda _: gettext(
        "Keep %(rival)s to play on a diamond lead, so that your jack is not forced out too soon."
    ),
}
