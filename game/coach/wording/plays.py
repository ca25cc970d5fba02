"""The sentence for each kind of statement about a card to play."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    # No real choice
    "only_card": lambda _: gettext("This is the only card that you may play."),
    "nothing_at_stake": lambda _: gettext("Every point has been taken, so any card will do."),
    "all_equal": lambda _: gettext(
        "The cards that you may play are all equal now, so any will do."
    ),
    # Another seat's moon
    "takes_a_point": lambda _: gettext(
        "%(name)s has taken all the penalty points so far, and winning this trick stops the moon."
    ),
    "gives_a_point": lambda _: gettext(
        "%(name)s has taken all the penalty points so far and cannot win this trick, so a heart "
        "here stops the moon."
    ),
    # The jack
    "takes_the_jack": lambda _: gettext(
        "This is sure to win the trick, and the jack of diamonds takes 10 off your score."
    ),
    "saves_the_jack": lambda _: gettext(
        "Your jack of diamonds would lose to %(name)s's %(rank)s, so save it for later."
    ),
    "keeps_a_catcher": lambda _: gettext(
        "The jack of diamonds is still out, so keep a higher diamond to catch it."
    ),
    # The queen
    "discards_her": lambda _: gettext(
        "You have no %(suit)s, so you can give the queen of spades away."
    ),
    "drops_her": lambda _: gettext(
        "The queen of spades goes under %(name)s's %(rank)s, and her 13 points with her."
    ),
    "leads_her": lambda _: gettext(
        "Every spade still out beats the queen, so someone else must take her."
    ),
    "ducks_her": lambda _: gettext(
        "The queen of spades is in this trick, so stay under %(name)s's %(rank)s."
    ),
    "holds_her_back": lambda _: gettext(
        "No spade on the table beats your queen, so hold her back."
    ),
    "sheds_an_honour_last": lambda _: gettext(
        "You play last and the queen is not in this trick, so it is a good time to be rid of "
        "your %(rank)s of spades."
    ),
    "discards_an_honour": lambda _: gettext(
        "The queen of spades is still out and your %(rank)s could catch her, so throw it while "
        "you can."
    ),
    "stays_below_her": lambda _: gettext(
        "The queen of spades is still out and could fall on your %(rank)s."
    ),
    "hunts_her_after_passing_her": lambda _: gettext(
        "You passed the queen to %(name)s, and each spade lead helps to force her out."
    ),
    "hunts_her": lambda _: gettext(
        "A spade below the queen cannot catch her, and leading it helps to force her out."
    ),
    "makes_a_void_for_her": lambda _: gettext(
        "This is your last %(one)s, so you can throw the queen on the next %(one)s lead."
    ),
    "makes_room_for_her": lambda _: gettext(
        "This leaves you one %(one)s, and running out will let you throw the queen."
    ),
    # Leading
    "avoids_a_dead_suit_with_the_queen_out": lambda _: gettext(
        "Nobody else has %(suit)s, and the queen is still out, so lead another suit."
    ),
    "avoids_a_dead_suit_with_hearts_out": lambda _: gettext(
        "Nobody else has %(suit)s, and hearts are still out, so lead another suit."
    ),
    "avoids_a_void_with_the_queen_out": lambda _: gettext(
        "%(name)s has no %(suit)s, and the queen is still out, so lead another suit."
    ),
    "avoids_a_void_with_hearts_out": lambda _: gettext(
        "%(name)s has no %(suit)s, and hearts are still out, so lead another suit."
    ),
    "gives_up_the_lead": lambda _: gettext(
        "Every %(one)s still out is higher, so someone else must win this trick."
    ),
    "leads_low": lambda _: gettext(
        "This beats only %(count)s of the %(total)s %(suit)s still out, so it has a fair chance "
        "of losing the trick."
    ),
    "cashes_early": lambda _: gettext(
        "With %(count)s %(suit)s still out the others will probably follow suit, so this is the "
        "time to spend a high one."
    ),
    "leads_with_nothing_out": lambda _: gettext(
        "The others hold no hearts and no queen, so this trick cannot cost you a point."
    ),
    "leads_after_the_queen": lambda _: gettext(
        "The queen has gone, so spending a high card now risks only a few hearts."
    ),
    # Following
    "uses_the_first_trick": lambda _: gettext(
        "Nobody may choose to throw points on the first trick, so shed your highest club."
    ),
    "wins_for_nothing": lambda _: gettext(
        "You play last and there are no penalty points to take, so shed a high card."
    ),
    "wins_anyway": lambda _: gettext(
        "You take this trick whatever you play, so spend your highest %(one)s."
    ),
    "ducks_before_a_void": lambda _: gettext(
        "%(other_name)s is out of %(suit)s and plays after you, so stay under %(name)s's %(rank)s."
    ),
    "ducks_hearts": lambda count: ngettext(
        "This trick already holds %(count)s heart, so stay under %(name)s's %(rank)s.",
        "This trick already holds %(count)s hearts, so stay under %(name)s's %(rank)s.",
        count,
    ),
    "ducks_high": lambda _: gettext(
        "This is as high as you can go while staying under %(name)s's %(rank)s."
    ),
    "ducks": lambda _: gettext(
        "This stays under %(name)s's %(rank)s, so you will not have to lead the next trick."
    ),
    "hopes_to_be_overtaken": lambda _: gettext(
        "You cannot get under %(name)s's %(rank)s, so play low and hope to be overtaken."
    ),
    "saves_a_low_card": lambda _: gettext(
        "This saves your lowest %(one)s for ducking a later trick."
    ),
    # Shedding
    "discards_a_sure_winner": lambda _: gettext(
        "This beats every %(one)s still out, so throw it before it wins a trick you do not want."
    ),
    "discards_a_winner": lambda _: gettext(
        "This beats %(count)s of the %(total)s %(suit)s still out, so throw it before it wins a "
        "trick you do not want."
    ),
    "makes_a_void": lambda _: gettext(
        "This is your last %(one)s, so you can throw what you like on the next %(one)s lead."
    ),
    "discards_a_heart": lambda _: gettext(
        "You have no %(suit)s, so this heart is a point for someone else."
    ),
    "shortens_a_suit": lambda _: gettext(
        "This leaves you one %(one)s, and running out will let you discard."
    ),
    "discards_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so this could never lose you the lead."
    ),
    "discards_from_the_top": lambda _: gettext(
        "This sheds a top %(one)s and keeps a lower one for ducking."
    ),
}
