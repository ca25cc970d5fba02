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
        "Only %(count)s %(one)s is still out, so a player after you may be void and throw points "
        "on your %(rival_rank)s: stay under %(name)s's %(rank)s.",
        "Only %(count)s %(suit)s are still out, so a player after you may be void and throw "
        "points on your %(rival_rank)s: stay under %(name)s's %(rank)s.",
        count,
    ),
    "ducks": lambda _: gettext(
        "Stay under %(name)s's %(rank)s: your %(rival_rank)s could win the trick, and a later "
        "player with no %(suit)s could throw points on it."
    ),
    "may_be_overtaken": lambda _: gettext(
        "Both cards go over %(name)s's %(rank)s, but the %(own_rank)s leaves more room than the "
        "%(rival_rank)s for a later player to take the trick, and the lead, off you."
    ),
    "ducks_high": lambda _: gettext(
        "Both cards stay under %(name)s's %(rank)s, so spend the %(own_rank)s and keep the "
        "%(rival_rank)s for ducking later."
    ),
    "uses_the_first_trick": lambda _: gettext(
        "Points may not be thrown on the first trick, so spend the %(own_rank)s now and keep the "
        "%(rival_rank)s for ducking later."
    ),
    "wins_for_nothing": lambda _: gettext(
        "You play last and the trick holds no penalty, so win it with the %(own_rank)s and keep "
        "the %(rival_rank)s for ducking a later one."
    ),
    "wins_anyway": lambda _: gettext(
        "Either card wins this trick, so spend the %(own_rank)s and keep the %(rival_rank)s, "
        "which may lose a later one."
    ),
    "spends_early": lambda _: gettext(
        "With %(count)s %(suit)s still out the others will probably follow suit, so spend the "
        "%(own_rank)s now and keep the %(rival_rank)s for ducking once players are void."
    ),
    "wins_to_keep_a_low_card": lambda _: gettext(
        "The %(own_rank)s is sure to win this trick, but spending it keeps the %(rival_rank)s to "
        "lose a later one: it gets under %(first)s of the %(suit)s still out."
    ),
    "pays_a_known_price": lambda count: ngettext(
        "The %(own_rank)s takes this trick and %(number)s point: pay that to keep the "
        "%(rival_rank)s, which can duck under %(second)s of the %(suit)s still out.",
        "The %(own_rank)s takes this trick and %(number)s points: pay that to keep the "
        "%(rival_rank)s, which can duck under %(second)s of the %(suit)s still out.",
        count,
    ),
    "pays_now": lambda _: gettext(
        "Risk this trick with the %(own_rank)s and keep the %(rival_rank)s to lose a later one: "
        "it gets under %(first)s of the %(suit)s still out, and the %(own_rank)s under "
        "%(second)s."
    ),
    # Leading
    "avoids_a_dead_suit": lambda _: gettext(
        "Nobody else has %(suit)s, so %(rival)s is sure to win the trick, and the others can "
        "throw points on it."
    ),
    "avoids_a_void": lambda _: gettext(
        "%(name)s has no %(suit)s, so if %(rival)s wins the trick it may collect the points that "
        "%(name)s throws."
    ),
    "leads_a_loser": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so it is sure to give up the lead, while "
        "%(rival)s could win the trick."
    ),
    "leads_lower": lambda _: gettext(
        "Of the %(suit)s still out, the %(own_rank)s beats %(first)s and the %(rival_rank)s beats "
        "%(second)s, so the %(own_rank)s is less likely to win the trick and its points."
    ),
    "avoids_a_heart_lead": lambda _: gettext(
        "A heart lead fills the trick with points, and %(rival)s could win it: it beats %(first)s "
        "of the hearts still out and loses to %(second)s."
    ),
    "avoids_leading_a_winner": lambda _: gettext(
        "%(Rival)s beats %(first)s of the %(suit)s still out and loses to %(second)s, so it is "
        "likelier than %(card)s to win the trick and any points thrown on it."
    ),
    "avoids_a_sure_winner": lambda _: gettext(
        "%(Rival)s is sure to win the trick, with any points thrown on it, and leave you on lead,"
        " while %(card)s can be beaten."
    ),
    "leads_a_likelier_loser": lambda _: gettext(
        "More of the cards still out beat %(card)s than beat %(rival)s, %(first)s against "
        "%(second)s, so it is likelier to lose the trick and any points in it."
    ),
    "leads_a_longer_suit": lambda _: gettext(
        "The others hold more %(own_suit)s than %(rival_suit)s, %(first)s against %(second)s, so "
        "on a %(rival_one)s lead someone is likelier to be void and throw points."
    ),
    "cashes_early": lambda _: gettext(
        "With %(count)s %(suit)s still out the others will probably follow suit, so cash %(card)s "
        "now: kept, it is likelier than %(rival)s to win a trick once players are void."
    ),
    "leads_before_an_exit": lambda _: gettext(
        "Get %(card)s out of the way now, and keep %(rival)s as an exit card: it loses to every "
        "%(one)s still out."
    ),
    "leads_the_unguarded": lambda _: gettext(
        "Lead %(card)s while higher %(own_suit)s are still out to beat it: it has fewer low cards "
        "to guard it than %(rival)s, %(first)s against %(second)s."
    ),
    # Being on lead
    "stays_off_lead": lambda _: gettext(
        "Stay under %(name)s's %(rank)s: winning with the %(rival_rank)s would put you on lead, "
        "where you could be stuck winning tricks and the points thrown on them."
    ),
    "takes_the_lead": lambda _: gettext(
        "The %(own_rank)s goes over %(name)s's %(rank)s while the trick holds no penalty, and "
        "winning it lets you choose the next suit."
    ),
    "gives_up_the_lead": lambda _: gettext(
        "%(Card)s loses to %(second)s of the %(suit)s still out, so it is likelier than %(rival)s "
        "to give up the lead before your other cards win points."
    ),
    "gives_up_the_lead_to_throw": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so it gives up the lead, and you may get to "
        "throw %(cards)s instead of having to lead it."
    ),
    "cashes_safely_first": lambda _: gettext(
        "Cash %(card)s while the others can probably follow, and keep %(rival)s to get off lead: "
        "spend it first and you may have no way out."
    ),
    "cashes_first": lambda _: gettext(
        "Cash %(card)s now, and keep %(rival)s to get off lead afterwards: spend it first and you"
        " may have no way out."
    ),
    "keeps_an_exit": lambda _: gettext(
        "Keep %(rival)s as an exit card: it loses to %(second)s of the %(suit)s still out and "
        "beats %(first)s, so it is a better way off lead than %(card)s."
    ),
    "throws_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so %(card)s would win any trick that you had to lead it to, "
        "with everyone free to throw points."
    ),
    # Discards, guards and voids
    "throws_the_higher": lambda _: gettext(
        "Throw the %(own_rank)s and keep the %(rival_rank)s for ducking: it gets under %(first)s "
        "of the %(suit)s still out, and the %(own_rank)s under %(second)s."
    ),
    "throws_a_target_for_her": lambda _: gettext(
        "Throw the %(own_rank)s: it wins any %(one)s trick, and the queen of spades could land on"
        " it, while the %(rival_rank)s can still duck under %(first)s of the %(suit)s."
    ),
    "throws_a_top_card": lambda _: gettext(
        "Throw the %(own_rank)s: it wins any %(one)s trick, and points could land on it, while "
        "the %(rival_rank)s can still duck under %(first)s of the %(suit)s."
    ),
    "keeps_a_dead_card": lambda _: gettext(
        "Nobody else has %(suit)s, so %(rival)s can only win a trick that you lead, while "
        "%(card)s could be forced to win one."
    ),
    "keeps_a_loser": lambda _: gettext(
        "%(Rival)s loses to every %(one)s still out and is safe to keep, while %(card)s could be "
        "forced to win a trick."
    ),
    "throws_a_high_heart": lambda _: gettext(
        "%(Card)s beats %(first)s of the hearts still out and loses to %(second)s, so throw it "
        "before it wins a trick full of hearts."
    ),
    "throws_a_middle_heart": lambda _: gettext(
        "Even %(card)s can be forced to win a trick full of hearts, since it beats %(first)s of "
        "those still out, and this is a free chance to be rid of it."
    ),
    "a_heart_can_wait": lambda count: ngettext(
        "%(Rival)s can wait: you have %(count)s lower heart to duck with first.",
        "%(Rival)s can wait: you have %(count)s lower hearts to duck with first.",
        count,
    ),
    "throws_where_it_helps": lambda _: gettext(
        "Throwing %(rival)s gains little, since your other %(rival_suit)s would win a "
        "%(rival_one)s lead just the same, so be rid of %(card)s, which could be forced to win a "
        "trick."
    ),
    "throws_a_winner": lambda _: gettext(
        "%(Card)s beats %(first)s of the %(suit)s still out and loses to %(second)s, so it is a "
        "likelier winner than %(rival)s: throw it while you can."
    ),
    "throws_the_unguarded": lambda _: gettext(
        "%(Card)s has fewer lower cards to guard it than %(rival)s, %(first)s against %(second)s, "
        "so it would be forced out sooner and could win a trick."
    ),
    "throws_from_a_short_suit": lambda _: gettext(
        "Fewer %(own_suit)s than %(rival_suit)s are still out, %(first)s against %(second)s, so a "
        "trick won by %(card)s is likelier to have points thrown on it."
    ),
    "guards": lambda _: gettext(
        "Keep %(rival)s as a guard: when %(suit)s are led you can play it instead of your "
        "%(rank)s, which could win the trick."
    ),
    "makes_a_void": lambda _: gettext(
        "%(Card)s is your last %(one)s, and that void lets you throw %(cards)s when %(suit)s are "
        "next led."
    ),
    "nears_a_void": lambda _: gettext(
        "%(Card)s leaves you one %(one)s, and a void there would let you throw %(cards)s."
    ),
}
