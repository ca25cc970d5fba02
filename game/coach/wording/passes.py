"""The sentence for each fact about a pass."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "passes_the_queen": lambda count: ngettext(
        "Pass the queen: kept, she would have %(count)s spade left to guard her, and spade leads "
        "could force her out.",
        "Pass the queen: kept, she would have %(count)s spades left to guard her, and spade leads "
        "could force her out.",
        count,
    ),
    "keeps_the_queen": lambda count: ngettext(
        "Keep the queen: with %(count)s other spade to guard her you can usually choose when she "
        "falls, while passed on she could be thrown at you.",
        "Keep the queen: with %(count)s other spades to guard her you can usually choose when she "
        "falls, while passed on she could be thrown at you.",
        count,
    ),
    "keeps_her_guard": lambda count: ngettext(
        "Keep %(cards)s: it guards your queen, and the other pass leaves only %(count)s spade to "
        "play before she is forced out.",
        "Keep %(cards)s: it guards your queen, and the other pass leaves %(count)s spades to play "
        "before she is forced out.",
        count,
    ),
    "passes_an_honour": lambda count: ngettext(
        "Pass %(cards)s: kept, it would have %(count)s low spade left to guard it, and could be "
        "forced to catch the queen.",
        "Pass %(cards)s: kept, it would have %(count)s low spades left to guard it, and could be "
        "forced to catch the queen.",
        count,
    ),
    "passes_a_guarded_honour": lambda _: gettext(
        "Pass %(cards)s: even with %(count)s low spades to guard it, a spade above the queen can "
        "end up catching her."
    ),
    "keeps_a_low_spade": lambda _: gettext(
        "Keep %(cards)s: a spade below the queen cannot catch her on a spade lead, and is a guard "
        "if you are passed her, the king or the ace."
    ),
    "keeps_a_guard_for_her_return": lambda _: gettext(
        "Keep %(cards)s: a spade below the queen lets you follow a spade lead without catching her."
    ),
    "passes_a_high_heart": lambda _: gettext(
        "Pass %(cards)s: any heart that high can be forced to win a trick full of hearts."
    ),
    "passes_a_winner": lambda _: gettext(
        "Pass %(cards)s: with few low %(suit)s to duck with, you would soon have to win a %(one)s"
        " trick, and points could be thrown on it."
    ),
    "passes_the_higher": lambda _: gettext(
        "Pass the %(rank)s of %(suit)s and keep the %(lowest_rank)s: the higher card is the "
        "likelier to win a trick with points in it."
    ),
    "keeps_a_low_card": lambda _: gettext(
        "Keep the %(lowest_rank)s of %(suit)s as a guard: it lets you duck a %(one)s lead that "
        "your %(rank)s might win."
    ),
    "keeps_the_lowest": lambda _: gettext(
        "Keep %(cards)s: a card that low ducks almost any lead of its suit, and guards any high "
        "card that you are passed there."
    ),
    "empties_a_suit": lambda _: gettext(
        "This pass empties your %(suit)s, so unless you are passed more you can discard when they "
        "are led."
    ),
    "passes_for_a_void": lambda _: gettext(
        "This pass empties your %(suit)s, and a void there lets you throw %(cards)s."
    ),
    "passes_towards_a_void": lambda count: ngettext(
        "This pass leaves you only %(count)s %(one)s, so you are void sooner and can throw "
        "%(cards)s.",
        "This pass leaves you only %(count)s %(suit)s, so you are void sooner and can throw "
        "%(cards)s.",
        count,
    ),
    "passes_to_keep_a_winner": lambda _: gettext(
        "Keep %(cards)s: this hand could shoot the moon, and a moon needs its winners."
    ),
    "passes_a_losing_heart": lambda _: gettext(
        "Pass %(cards)s: this hand could shoot the moon, and a heart that loses its trick would "
        "spoil it."
    ),
    "passes_no_stopper": lambda _: gettext(
        "Keep %(cards)s as a stopper: it can win a point from a player who tries for the moon, "
        "and passed on it could help one."
    ),
    "passes_a_spoiler": lambda _: gettext(
        "Pass %(cards)s: a heart that can be beaten makes it harder for its new holder to shoot "
        "the moon."
    ),
    "keeps_the_jack": lambda _: gettext(
        "Keep the jack of diamonds, which takes 10 off your score if you win it."
    ),
    "passes_no_catcher": lambda _: gettext(
        "Keep %(cards)s: a diamond above the jack helps you to win the jack, and 10 off your score."
    ),
}
