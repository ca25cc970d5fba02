"""The sentence for each kind of statement about a pass."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "passes_the_queen": lambda count: ngettext(
        "With %(count)s lower spade the queen is poorly guarded, and could be forced out of "
        "your hand.",
        "With %(count)s lower spades the queen is poorly guarded, and could be forced out of "
        "your hand.",
        count,
    ),
    "passes_honours": lambda count: ngettext(
        "With %(count)s low spade to play first, your %(ranks)s of spades could catch the queen.",
        "With %(count)s low spades to play first, your %(ranks)s of spades could catch the queen.",
        count,
    ),
    "keeps_the_queen": lambda count: ngettext(
        "Keep the queen: with %(count)s other spade you can usually choose when she falls.",
        "Keep the queen: with %(count)s other spades you can usually choose when she falls.",
        count,
    ),
    "empties_a_suit": lambda _: gettext(
        "This empties your %(suit)s, so you can discard sooner when they are led."
    ),
    "passes_high_hearts": lambda _: gettext(
        "Your %(ranks)s of hearts could win tricks full of points."
    ),
    "keeps_the_jack": lambda _: gettext(
        "This keeps the jack of diamonds, which takes 10 off your score if you win it."
    ),
    "passes_down_to_one": lambda _: gettext(
        "This leaves you one %(one)s, so you may soon be free to discard."
    ),
    "keeps_low_spades": lambda _: gettext(
        "This keeps every low spade, as a guard in case you are passed the queen."
    ),
    "passes_high_cards": lambda _: gettext(
        "All three are high cards, which tend to win tricks that you do not want."
    ),
}
