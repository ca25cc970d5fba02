"""The sentence for each fact about a card to play."""

from collections.abc import Callable

from game.words import gettext, ngettext

SENTENCES: dict[str, Callable[[int], str]] = {
    # No real choice
    "only_card": lambda _: gettext("This is the only card that you may play."),
    "nothing_at_stake": lambda _: gettext("Every point has been taken, so any card will do."),
    "all_equal": lambda _: gettext(
        "The cards that you may play are all equal now, so any will do."
    ),
    # Following suit
    "ducks_hearts": lambda count: ngettext(
        "This trick already holds %(count)s heart, so stay under %(name)s's %(rank)s.",
        "This trick already holds %(count)s hearts, so stay under %(name)s's %(rank)s.",
        count,
    ),
    "ducks_before_a_void": lambda _: gettext(
        "%(other_name)s is out of %(suit)s and could throw points on your %(rival_rank)s, so stay "
        "under %(name)s's %(rank)s."
    ),
    "ducks_a_short_suit": lambda count: ngettext(
        "Stay under %(name)s's %(rank)s: with only %(count)s %(one)s still out, a later player "
        "could throw points on your %(rival_rank)s.",
        "Stay under %(name)s's %(rank)s: with only %(count)s %(suit)s still out, a later player "
        "could throw points on your %(rival_rank)s.",
        count,
    ),
    "ducks": lambda _: gettext(
        "Stay under %(name)s's %(rank)s: a later player with no %(suit)s could throw points on "
        "your %(rival_rank)s."
    ),
    "may_be_overtaken": lambda _: gettext(
        "Both cards beat %(name)s's %(rank)s, but the %(own_rank)s is likelier than the "
        "%(rival_rank)s to be overtaken and lose the trick."
    ),
    "ducks_high": lambda _: gettext(
        "Both cards stay under %(name)s's %(rank)s, so spend the %(own_rank)s and keep the "
        "%(rival_rank)s for ducking later."
    ),
    "uses_the_first_trick": lambda _: gettext(
        "Points may not be thrown on the first trick, so spend the %(own_rank)s now and keep the "
        "%(rival_rank)s for ducking later."
    ),
    "spends_the_top_first": lambda _: gettext(
        "Points may not be thrown on the first trick, so be rid of the %(own_rank)s now: it is "
        "even likelier than the %(rival_rank)s to win a later trick."
    ),
    "avoids_the_first_lead": lambda _: gettext(
        "It is usual to play high on the first trick, but the %(own_rank)s is likelier than the "
        "%(rival_rank)s to be overtaken, which saves you from leading next."
    ),
    "wins_for_nothing": lambda _: gettext(
        "You play last and the trick holds no penalty, so win it with the %(own_rank)s and keep "
        "the %(rival_rank)s for ducking later."
    ),
    "wins_anyway": lambda _: gettext(
        "Either card wins this trick, so spend the %(own_rank)s and keep the %(rival_rank)s, "
        "which may lose a later one."
    ),
    "spends_early": lambda _: gettext(
        "With %(count)s %(suit)s still out, those after you should follow suit: spend the "
        "%(own_rank)s now, and keep the %(rival_rank)s for ducking later."
    ),
    "wins_to_keep_a_low_card": lambda _: gettext(
        "Better to win this trick than a later one: take it with the %(own_rank)s, and keep the "
        "%(rival_rank)s, which can still lose one."
    ),
    "pays_a_known_price": lambda count: ngettext(
        "Take this trick and its %(number)s point with the %(own_rank)s, and keep the "
        "%(rival_rank)s to lose a later one that could cost more.",
        "Take this trick and its %(number)s points with the %(own_rank)s, and keep the "
        "%(rival_rank)s to lose a later one that could cost more.",
        count,
    ),
    "pays_now": lambda _: gettext(
        "Better to risk this trick than a later one: spend the %(own_rank)s now, and keep the "
        "%(rival_rank)s, which is likelier to lose when you need it to."
    ),
    # Leading
    "avoids_a_dead_suit": lambda _: gettext(
        "Nobody else has %(suit)s, so %(rival)s is sure to win the trick, and the others can "
        "throw points on it."
    ),
    "avoids_a_void": lambda _: gettext(
        "%(name)s has no %(suit)s, and could throw points on a trick won by %(rival)s."
    ),
    "avoids_a_lone_holder": lambda _: gettext(
        "Only %(name)s has %(suit)s left, and can duck under %(rival)s while the others throw "
        "points on it."
    ),
    "leads_a_loser": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so it gives up the lead, while %(rival)s could "
        "win the trick."
    ),
    "leads_a_loser_not_a_winner": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so it gives up the lead, while %(rival)s is sure"
        " to win the trick."
    ),
    "leads_lower": lambda _: gettext(
        "The %(own_rank)s is likelier than the %(rival_rank)s to be overtaken and give up the lead."
    ),
    "leads_a_heart_away": lambda _: gettext(
        "Every heart still out beats %(card)s, so leading it gets you off lead and gives the heart"
        " to someone else."
    ),
    "avoids_a_heart_lead": lambda _: gettext(
        "A heart lead draws more hearts, and %(rival)s could well win them."
    ),
    "avoids_leading_a_winner": lambda _: gettext(
        "%(Rival)s beats %(first)s of the %(suit)s still out, so it is likelier than %(card)s to "
        "win the trick and leave you on lead."
    ),
    "avoids_a_sure_winner": lambda _: gettext(
        "%(Rival)s is sure to win the trick and leave you on lead, while %(card)s can be beaten."
    ),
    "leads_a_likelier_loser": lambda _: gettext(
        "%(Card)s is likelier to give up the lead: it loses to %(first)s of the cards still out, "
        "and %(rival)s to %(second)s."
    ),
    "leads_a_longer_suit": lambda _: gettext(
        "More %(own_suit)s than %(rival_suit)s are still out, %(first)s against %(second)s, so on "
        "a %(rival_one)s lead someone is likelier to throw points."
    ),
    "cashes_early": lambda _: gettext(
        "With %(count)s %(suit)s still out, those after you should follow suit, so this is a good"
        " time to be rid of %(card)s."
    ),
    "leads_the_unguarded": lambda _: gettext(
        "Lead %(card)s while it can still be beaten: it has no low card to guard it, while "
        "%(rival)s has %(count)s."
    ),
    # Being on lead
    "stays_off_lead": lambda _: gettext(
        "Stay under %(name)s's %(rank)s and keep off lead, or you could be stuck winning tricks "
        "with points in them."
    ),
    "takes_the_lead": lambda _: gettext(
        "Go up with the %(own_rank)s while the trick holds no penalty: on lead you can play "
        "%(cards)s, and be void in that suit."
    ),
    "gives_up_the_lead_to_throw": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so it gives up the lead, and you may get to throw"
        " %(cards)s."
    ),
    "cashes_safely_first": lambda _: gettext(
        "Cash %(card)s while everyone should still follow suit, and keep %(rival)s to get off lead"
        " afterwards."
    ),
    "cashes_first": lambda _: gettext(
        "Cash %(card)s first, and keep %(rival)s to get off lead afterwards."
    ),
    "cashes_above_an_exit": lambda _: gettext(
        "Cash %(card)s first, and then %(cards)s can get you off lead."
    ),
    "keeps_the_only_exit": lambda _: gettext(
        "Keep %(rival)s for getting off lead later: it is your only card that can be beaten."
    ),
    "spends_a_spare_exit": lambda _: gettext(
        "Either lead should lose, but you have low %(own_suit)s to spare, while %(rival)s is your"
        " only low %(rival_one)s."
    ),
    "keeps_an_exit": lambda _: gettext(
        "Part with %(card)s now, and keep %(rival)s as an exit card: it is likelier to lose a "
        "trick when you need to get off lead."
    ),
    "throws_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so %(card)s can never get you off lead: throw it and keep "
        "%(rival)s, which can."
    ),
    # Discards, guards and voids
    "throws_the_higher": lambda _: gettext(
        "Throw the %(own_rank)s and keep the %(rival_rank)s, which is the better card for losing a"
        " %(one)s trick."
    ),
    "throws_a_target_for_her": lambda _: gettext(
        "Throw the %(own_rank)s: it wins any %(one)s trick, and the queen of spades could land on "
        "it, while the %(rival_rank)s can still duck."
    ),
    "throws_a_top_card": lambda _: gettext(
        "Throw the %(own_rank)s: it wins any %(one)s trick, while the %(rival_rank)s can still "
        "duck."
    ),
    "keeps_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so %(rival)s is harmless unless you lead it, while %(card)s "
        "could be forced to win a trick."
    ),
    "keeps_a_loser": lambda _: gettext(
        "%(Rival)s loses to every %(one)s still out and is safe to keep, while %(card)s could be "
        "forced to win a trick."
    ),
    "keeps_the_harmless": lambda _: gettext(
        "Throw %(card)s, which beats some of the cards still out: %(rival)s cannot win a trick "
        "that another player leads."
    ),
    "throws_a_high_heart": lambda _: gettext(
        "Throw %(card)s: it could be forced to win a heart trick, and those always cost points."
    ),
    "a_heart_can_wait": lambda _: gettext(
        "%(Rival)s can wait: you have %(count)s low hearts to play first."
    ),
    "throws_where_it_helps": lambda _: gettext(
        "Throwing %(rival)s gains little while you hold another top %(rival_one)s, so be rid of "
        "%(card)s, which could be forced to win a trick."
    ),
    "throws_a_winner": lambda _: gettext(
        "Throw %(card)s: it beats %(first)s of the %(suit)s still out, and is likelier than "
        "%(rival)s to win a trick."
    ),
    "throws_a_sure_winner": lambda _: gettext(
        "Throw %(card)s: it beats every %(one)s still out, while %(rival)s can still lose a trick."
    ),
    "throws_the_exposed": lambda _: gettext(
        "Throw %(card)s, which could be forced to win a trick: you have low %(suit)s enough to "
        "protect %(rival)s."
    ),
    "exits_for_good": lambda _: gettext(
        "%(Card)s gives up the lead, usually for good, while after %(rival)s you are likely to win"
        " another trick."
    ),
    "exits_later": lambda _: gettext(
        "Play %(card)s first, and keep %(rival)s, the likelier loser, to get off lead later."
    ),
    "throws_the_unguarded": lambda _: gettext(
        "Throw %(card)s: it has no low card to guard it, while %(rival)s has %(count)s."
    ),
    "keeps_the_safer": lambda _: gettext(
        "Most of the %(suit)s still out beat %(rival)s, so it is a safer card to hold on to than "
        "%(card)s."
    ),
    "throws_a_lone_holders_suit": lambda _: gettext(
        "Throw %(card)s: only %(name)s has %(suit)s left, and could make you win one while the "
        "others throw points."
    ),
    "throws_the_next_suit": lambda _: gettext(
        "The next lead is likelier to be in %(own_suit)s than in %(rival_suit)s, so throw "
        "%(card)s, which could be forced to win."
    ),
    "throws_from_a_short_suit": lambda _: gettext(
        "Fewer %(own_suit)s than %(rival_suit)s are still out, %(first)s against %(second)s, so a "
        "trick won by %(card)s is likelier to have points thrown on it."
    ),
    "guards": lambda _: gettext(
        "Keep %(rival)s as a guard for your %(rank)s: it gives you a way to lose a %(one)s trick."
    ),
    "makes_a_void": lambda _: gettext(
        "%(Card)s is your last %(one)s, and that void lets you throw %(cards)s if %(suit)s are led"
        " again."
    ),
    "leaves_a_void": lambda _: gettext(
        "%(Card)s is your last %(one)s, so you can discard if %(suit)s are led again."
    ),
    "nears_a_void": lambda _: gettext(
        "%(Card)s leaves you only one %(one)s, and a void there would let you throw %(cards)s."
    ),
}
