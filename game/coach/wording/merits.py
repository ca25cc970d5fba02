"""The sentence for each merit that a move may have in a close call."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "toss_up": lambda _: gettext("Between those merits it is too close to call."),
    "toss_up_for_the_match": lambda _: gettext(
        "For winning the match, it is too close to call between those merits."
    ),
    "safe_to_keep": lambda count: ngettext(
        "%(Rival)s cannot be forced to win a trick, as you have %(count)s lower %(one)s to play "
        "first.",
        "%(Rival)s cannot be forced to win a trick, as you have %(count)s lower %(suit)s to play "
        "first.",
        count,
    ),
    "guarded_enough": lambda _: gettext(
        "It is usual to play the higher card, but with %(cards)s to guard it the %(rival_rank)s is"
        " little risk to keep."
    ),
    "both_are_dangers": lambda _: gettext(
        "Either could be forced to win a trick, and you can only be rid of one of them."
    ),
    "both_are_low": lambda _: gettext(
        "Both are low enough to duck with, so it matters little which you keep."
    ),
    "merit_loses": lambda _: gettext("%(Cards)s is the likelier to lose this trick."),
    "merit_ducks": lambda _: gettext("%(Cards)s ducks, which keeps you off lead."),
    "merit_leads": lambda _: gettext(
        "%(Cards)s is the likelier to win the lead, so that you choose the next suit."
    ),
    "merit_voids": lambda _: gettext("Parting with %(cards)s leaves you void in %(suit)s."),
    "merit_shortens": lambda _: gettext(
        "Parting with %(cards)s brings you nearer to a void in %(suit)s."
    ),
    "merit_sheds": lambda _: gettext(
        "Parting with %(cards)s rids you of a %(one)s that could be forced to win a trick."
    ),
    "merit_sheds_high": lambda _: gettext(
        "Parting with %(cards)s rids you of a %(one)s high enough to win a trick."
    ),
    "merit_sheds_a_heart": lambda _: gettext(
        "Parting with %(cards)s rids you of a card that could have to win a heart trick."
    ),
    "merit_keeps_low": lambda _: gettext("Keeping %(cards)s gives you a low %(one)s to duck with."),
    "merit_keeps_high": lambda _: gettext(
        "Keeping %(cards)s gives you a way to win a trick, and perhaps to stop a moon."
    ),
    "merit_keeps_for_a_moon": lambda _: gettext(
        "Keeping %(cards)s leaves you a winner, in case a moon is on."
    ),
    "merit_keeps_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so %(cards)s is harmless unless you lead it."
    ),
}
