"""The sentence for each fact about a moon or the match."""

from collections.abc import Callable

from game.words import gettext

SENTENCES: dict[str, Callable[[int], str]] = {
    # The player's moon
    "moon_needs_this_trick": lambda _: gettext(
        "A moon needs every point, this trick's among them, so go up with %(card)s."
    ),
    "moon_keeps_the_points": lambda _: gettext(
        "%(Rival)s would give another player a point and end your chance of a moon, so play "
        "%(card)s."
    ),
    "moon_leads_from_the_top": lambda _: gettext(
        "For a moon, lead from the top: %(card)s is sure to win, while the %(rival_rank)s could "
        "lose and give away a point."
    ),
    "moon_risks_no_point": lambda _: gettext(
        "%(Rival)s can be beaten, so leading it now could give away a point and spoil a moon."
    ),
    "moon_saves_a_dead_suit": lambda _: gettext(
        "For a moon, tackle the %(own_suit)s first: nobody else has %(suit)s, so yours can wait."
    ),
    "moon_draws_a_suit": lambda _: gettext(
        "For a moon, cash %(card)s first: it may draw a %(one)s that beats your %(rank)s, and "
        "%(rival)s will still be a winner."
    ),
    "moon_keeps_the_lead": lambda _: gettext(
        "A moon needs the lead, and %(card)s is likelier than %(rival)s to keep it."
    ),
    "moon_takes_the_lead": lambda _: gettext(
        "A moon needs the lead, so go up with %(card)s to try for it now."
    ),
    "moon_is_sure_of_the_lead": lambda _: gettext(
        "A moon needs the lead, and %(card)s is sure to win this trick."
    ),
    "moon_loses_early": lambda _: gettext(
        "For a moon, lead %(card)s while a lost trick may still hold no points, and keep %(rival)s"
        " for later."
    ),
    "moon_sets_up_a_suit": lambda _: gettext(
        "For a moon, lead %(card)s to drive out what beats it and set up your %(suit)s, while a "
        "lost trick may still hold no points."
    ),
    "moon_keeps_a_winner": lambda _: gettext(
        "A moon needs winners, so part with %(card)s and keep %(rival)s."
    ),
    "moon_holds_her_back": lambda _: gettext(
        "Hold the queen back while you try for a moon: play her now, and she is yours even if it "
        "fails."
    ),
    "moon_keeps_a_long_suit": lambda _: gettext(
        "For a moon, keep all %(count)s of your %(suit)s: the last cards of a long suit win once "
        "the others have run out."
    ),
    "moon_danger": lambda _: gettext(
        "Your %(cards_suit)s are the weak spot: give up if anyone else takes a point."
    ),
    "moon_needs_her": lambda _: gettext(
        "You must still win your own queen, with a higher spade out: give up if anyone else takes"
        " a point."
    ),
    "moon_plan": lambda _: gettext("Run your %(suit)s, and give up if anyone else takes a point."),
    "moon_draws_the_rest": lambda _: gettext(
        "Use your top %(suit)s to draw the rest, and give up if anyone else takes a point."
    ),
    "moon_plan_and_danger": lambda _: gettext(
        "Your %(suit)s will run, but your %(cards_suit)s can be beaten: give up if anyone else "
        "takes a point."
    ),
    "takes_the_lead_to_split": lambda _: gettext(
        "Go up with %(card)s: on lead, you can try to give a point to someone other than the "
        "shooter."
    ),
    "moon_sign": lambda _: gettext("Give up if anyone else takes a point."),
    "moon_is_a_long_shot": lambda _: gettext(
        "The moon is a long shot, but your chance rises from about %(other_number)s%% to "
        "%(number)s%%."
    ),
    # Another seat's moon
    "has_every_point": lambda _: gettext(
        "%(name)s has taken every point so far, and could shoot the moon."
    ),
    "moon_is_open": lambda _: gettext(
        "Nobody has a point yet, so another player could still shoot the moon."
    ),
    "has_no_stopper": lambda _: gettext("You have no high heart to stop another player's moon."),
    "gives_a_point_past": lambda _: gettext(
        "%(name)s is unlikely to win this trick, so throw %(card)s on it to split the points."
    ),
    "takes_a_point": lambda _: gettext("Taking a point with %(card)s stops that for certain."),
    "tries_for_a_point": lambda _: gettext(
        "Go up with %(card)s: winning this trick's points would stop it."
    ),
    "gives_a_point": lambda _: gettext(
        "%(name)s should win this trick, so throw %(card)s on it to split the points."
    ),
    "gives_the_first_point": lambda _: gettext(
        "%(name)s should win this trick, so add %(card)s: once %(name)s has a point, nobody else "
        "can shoot."
    ),
    "keeps_a_stopper": lambda _: gettext(
        "Keep %(rival)s as your stopper: it can win a point later."
    ),
    "guards_a_stopper": lambda _: gettext(
        "%(Rival)s guards your stopper, %(cards)s, so keep them both."
    ),
    "withholds_a_point": lambda _: gettext(
        "Keep %(rival)s: it stops the moon if you can put it in a trick that the shooter does not "
        "win."
    ),
    "leads_a_heart_to_split": lambda _: gettext(
        "A heart lead stops it, if anyone but the shooter wins the trick."
    ),
    "takes_the_lead_from_a_shooter": lambda _: gettext(
        "%(Card)s is likelier than %(rival)s to win this trick, and deny a shooter the lead."
    ),
    "surely_breaks_the_run": lambda _: gettext(
        "%(Card)s is sure to win this trick, and deny a shooter the lead."
    ),
    "keeps_a_winner_against_a_moon": lambda _: gettext(
        "Keep %(rival)s: it is likelier than %(card)s to win a trick from a shooter."
    ),
    # The match
    "does_not_end_a_lost_match": lambda _: gettext(
        "%(name)s, on %(number)s, should win this trick: with %(rival)s on it, %(name)s would "
        "reach %(other_number)s and end the match with you behind."
    ),
    "ends_a_won_match": lambda _: gettext(
        "You are ahead, and %(name)s, on %(number)s, should win this trick: %(card)s would take "
        "%(name)s to %(other_number)s and end the match."
    ),
    "loads_the_nearest_rival": lambda _: gettext(
        "%(name)s, on %(number)s, is the player to beat and should win this trick, so add %(card)s"
        " to it."
    ),
    "ducks_to_end_it": lambda _: gettext(
        "You are ahead and want the match to end: play %(card)s to lose this trick, and leave "
        "more points for %(name)s, on %(number)s."
    ),
    "ducks_for_the_nearest_rival": lambda _: gettext(
        "%(name)s, on %(number)s, is the player to beat: play %(card)s to lose this trick, and "
        "leave more points for %(name)s."
    ),
    "wins_to_put_off_the_end": lambda _: gettext(
        "You need the match to go on: go up with %(card)s to win this trick, and keep points from"
        " %(name)s, on %(number)s."
    ),
    "steers_points_to_the_nearest_rival": lambda _: gettext(
        "%(name)s, on %(number)s, is the player to beat, and takes about %(other_amount)s more "
        "points after %(card)s than after %(rival)s."
    ),
    "hastens_the_end": lambda _: gettext(
        "You are ahead and want the match to end: %(name)s, on %(number)s, takes about "
        "%(other_amount)s more points after %(card)s than after %(rival)s."
    ),
    "puts_off_the_end": lambda _: gettext(
        "You need the match to go on: %(name)s, on %(number)s, takes about %(other_amount)s fewer "
        "points after %(card)s than after %(rival)s."
    ),
}
