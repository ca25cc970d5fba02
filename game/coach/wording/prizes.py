"""The sentence for each fact about the queen of spades or the jack of diamonds in play."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "ducks_her": lambda _: gettext(
        "The queen of spades is in this trick, so stay under %(name)s's %(rank)s."
    ),
    "ducks_a_thrown_queen": lambda _: gettext(
        "Stay under %(name)s's %(rank)s: a later player with no %(suit)s could throw the queen of "
        "spades on your %(rival_rank)s."
    ),
    "holds_her_back": lambda _: gettext(
        "No spade on the table beats your queen, so hold her back or you could take her yourself."
    ),
    "does_not_lead_her": lambda _: gettext(
        "Do not lead the queen: unless someone has to play a higher spade, you take her yourself."
    ),
    "would_lead_her_and_win": lambda _: gettext(
        "No higher spade is out: lead the queen and you take her yourself."
    ),
    "would_play_her_and_win": lambda _: gettext(
        "Your queen is sure to win this trick: play her and you take her yourself."
    ),
    "stays_below_her": lambda _: gettext(
        "The queen is still out, and a player after you could drop her under %(rival)s."
    ),
    "smokes_her_out": lambda _: gettext(
        "Smoke out the queen: %(card)s cannot catch her, and whoever holds her has to play a spade."
    ),
    "smokes_out_a_passed_queen": lambda _: gettext(
        "You passed the queen to %(name)s, so smoke her out: %(card)s cannot catch her, and "
        "%(name)s has to play a spade."
    ),
    "wins_behind_her": lambda _: gettext(
        "You passed the queen to %(name)s, who has already played, so she cannot fall on this "
        "trick: be rid of %(card)s now."
    ),
    "forces_her_out": lambda _: gettext(
        "The queen is the only spade still out, so %(card)s makes her holder take her."
    ),
    "discards_her": lambda _: gettext(
        "You have no %(suit)s, so take this chance to be rid of the queen of spades: kept, she "
        "could end up in a trick of yours."
    ),
    "drops_her": lambda _: gettext(
        "The queen of spades goes safely under %(name)s's %(rank)s, so be rid of her now."
    ),
    "leads_her": lambda _: gettext(
        "Every spade still out beats the queen, so lead her and someone else must take her."
    ),
    "risks_her": lambda _: gettext(
        "Play the queen now, while a higher spade may be forced to take her: she loses to "
        "%(second)s of those still out, and beats %(first)s."
    ),
    "takes_her_now": lambda _: gettext(
        "You would almost surely take the queen later anyway, so take her now and keep %(rival)s, "
        "which may lose a later trick."
    ),
    "sheds_an_honour": lambda _: gettext(
        "While the queen is out %(card)s could catch her, and this is a safe moment to be rid of "
        "it."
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
        "The queen can wait: you have %(count)s spade to guard her.",
        "The queen can wait: you have %(count)s spades to guard her.",
        count,
    ),
    "guards_an_honour": lambda _: gettext(
        "Keep %(rival)s as a guard: on a spade lead you can play it instead of your %(rank)s, "
        "which could catch the queen."
    ),
    "takes_the_jack": lambda _: gettext(
        "%(Card)s is sure to win the trick, and the jack of diamonds takes %(number)s off your "
        "score."
    ),
    "cashes_the_jack": lambda _: gettext(
        "Your jack of diamonds is sure to win this trick, and takes %(number)s off your score."
    ),
    "tries_the_jack": lambda _: gettext(
        "The jack of diamonds takes %(number)s off your score if it wins, and no card on the table"
        " beats it."
    ),
    "goes_after_the_jack": lambda _: gettext(
        "The jack of diamonds is in this trick, and %(card)s is likelier than %(rival)s to win it."
    ),
    "saves_the_jack": lambda _: gettext(
        "Your jack of diamonds is not sure to win this trick, so save it for a better chance."
    ),
    "saves_a_beaten_jack": lambda _: gettext(
        "Your jack of diamonds cannot win this trick, so save it for a better chance."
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
