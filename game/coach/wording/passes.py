"""The sentence for each fact about a pass."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "passes_the_queen": lambda count: ngettext(
        "Pass the queen: with only %(count)s spade to guard her, spade leads could force her out.",
        "Pass the queen: with %(count)s spades to guard her, spade leads could force her out.",
        count,
    ),
    "passes_a_guarded_queen": lambda _: gettext(
        "Pass the queen: even with %(count)s spades to guard her, you could be left to take her."
    ),
    "keeps_the_queen": lambda _: gettext(
        "Keep the queen: with %(count)s spades to guard her you can usually choose when she falls."
    ),
    "keeps_her_guard": lambda count: ngettext(
        "Keep %(cards)s: it guards your queen, and the other pass leaves her only %(count)s guard.",
        "Keep %(cards)s: it guards your queen, and the other pass leaves her %(count)s guards.",
        count,
    ),
    "passes_an_honour": lambda count: ngettext(
        "Pass %(cards)s: with only %(count)s low spade to guard it, it could be forced to catch "
        "the queen.",
        "Pass %(cards)s: with %(count)s low spades to guard it, it could be forced to catch the "
        "queen.",
        count,
    ),
    "passes_a_guarded_honour": lambda _: gettext(
        "Pass %(cards)s: even with %(count)s low spades to guard it, a spade above the queen can "
        "end up catching her."
    ),
    "keeps_a_low_spade": lambda _: gettext(
        "Keep %(cards)s: a spade below the queen is a guard if you are passed her or a higher "
        "spade."
    ),
    "keeps_an_honours_guard": lambda _: gettext(
        "Keep the %(lowest_rank)s of spades: it guards your %(rank)s, which could be forced to "
        "catch the queen."
    ),
    "keeps_a_guard_for_her_return": lambda _: gettext(
        "Keep %(cards)s: a spade below the queen lets you follow a spade lead without catching her."
    ),
    "passes_a_high_heart": lambda _: gettext(
        "Pass %(cards)s: a high heart can be forced to win a heart trick, and those always cost "
        "points."
    ),
    "passes_a_middle_heart": lambda _: gettext(
        "Pass the %(lowest_rank)s of hearts, which could be forced to win a heart trick: one top "
        "heart, your %(rank)s, is enough to stop a moon."
    ),
    "passes_a_winner": lambda _: gettext(
        "Pass %(cards)s: with few low %(suit)s to duck with, you could soon have to win a %(one)s "
        "trick."
    ),
    "passes_no_free_club": lambda _: gettext(
        "Pass %(cards)s: a high club can go safely on the first trick, while diamonds get no such"
        " free round."
    ),
    "passes_the_higher": lambda _: gettext(
        "Pass the %(rank)s of %(suit)s and keep the %(lowest_rank)s: the higher card is the "
        "likelier to win a trick with points in it."
    ),
    "passes_from_the_worse_suit": lambda _: gettext(
        "Pass %(cards)s: with %(count)s high cards and few low ones, %(suit)s are the suit in "
        "which you are likelier to be stuck winning."
    ),
    "keeps_a_low_card": lambda _: gettext(
        "Keep the %(lowest_rank)s of %(suit)s as a guard: it can duck a %(one)s lead that your "
        "%(rank)s might win."
    ),
    "keeps_the_lowest": lambda _: gettext(
        "Keep %(cards)s: a card that low ducks almost any lead of its suit."
    ),
    "empties_a_suit": lambda _: gettext(
        "This pass empties your %(suit)s, so unless you are passed more you can discard when they "
        "are led."
    ),
    "passes_for_a_void": lambda _: gettext(
        "This pass empties your %(suit)s, and a void there would let you throw %(cards)s."
    ),
    "passes_towards_a_void": lambda count: ngettext(
        "This pass leaves you only %(count)s %(one)s, and a void there would let you throw "
        "%(cards)s.",
        "This pass leaves you only %(count)s %(suit)s, and a void there would let you throw "
        "%(cards)s.",
        count,
    ),
    "passes_to_keep_a_winner": lambda _: gettext(
        "Keep %(cards)s with a moon in mind: a moon needs its winners."
    ),
    "passes_a_losing_heart": lambda _: gettext(
        "Pass %(cards)s with a moon in mind: a heart that loses its trick would spoil it."
    ),
    "passes_no_stopper": lambda _: gettext(
        "Keep %(cards)s as a stopper: it can win a point from a player who tries for the moon."
    ),
    "passes_a_spoiler": lambda _: gettext(
        "Pass %(cards)s: a heart that can be beaten makes it harder for its new holder to shoot "
        "the moon."
    ),
    "keeps_the_jack": lambda _: gettext(
        "Keep the jack of diamonds, which takes %(number)s off your score if you win it."
    ),
    "passes_no_catcher": lambda _: gettext(
        "Keep %(cards)s: a diamond above the jack helps you to win the jack."
    ),
}
