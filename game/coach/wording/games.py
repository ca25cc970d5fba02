"""The sentence for each fact and figure that only Partners, Black Maria or Spot has."""

from collections.abc import Callable

from game.words import gettext

SENTENCES: dict[str, Callable[[int], str]] = {
    "ducks_points": lambda _: gettext(
        "This trick already holds %(number)s points, so stay under %(name)s's %(rank)s."
    ),
    "gives_points_away": lambda _: gettext(
        "%(Card)s is worth %(number)s points and cannot win this trick, so be rid of it now."
    ),
    "leads_points_away": lambda _: gettext(
        "Every %(one)s still out beats %(card)s, so lead it and someone else takes its %(number)s "
        "points."
    ),
    "would_take_its_points": lambda _: gettext(
        "%(Rival)s is worth %(number)s points and is sure to win this trick: you would take them "
        "yourself."
    ),
    "could_take_its_points": lambda _: gettext(
        "%(Rival)s is worth %(number)s points and could well win this trick: you would take them "
        "yourself."
    ),
    "guards_a_high_spade": lambda _: gettext(
        "Keep %(rival)s as a guard: on a spade lead you can play it instead of %(cards)s, whose "
        "points you could take yourself."
    ),
    "smokes_out_high_spades": lambda _: gettext(
        "Lead a low spade to smoke out %(cards)s: %(card)s is too low to catch those points."
    ),
    "passes_points": lambda _: gettext(
        "Pass %(cards)s: it is worth %(number)s points, and high enough to win them for you."
    ),
    "keeps_a_high_spades_guard": lambda _: gettext(
        "Keep the %(lowest_rank)s of spades: it guards your %(rank)s, whose points you could be "
        "forced to take."
    ),
    "heart_points_saved": lambda _: gettext(
        "You take about %(amount)s fewer points in hearts on average."
    ),
    "high_spades_saved": lambda _: gettext(
        "You take about %(amount)s fewer points from the king and ace of spades on average."
    ),
    "loads_the_other_side": lambda _: gettext(
        "This trick should go to the other side, so add %(card)s to it."
    ),
    "spares_a_partner": lambda _: gettext(
        "Your partner, %(name)s, is winning this trick, so %(rival)s would add to your own side's "
        "points."
    ),
    "overtakes_a_partner": lambda _: gettext(
        "This trick should be your side's anyway, so go over %(name)s with the %(own_rank)s and "
        "keep the %(rival_rank)s for ducking."
    ),
    "leads_to_a_partners_void": lambda _: gettext(
        "Your partner, %(name)s, has no %(suit)s, so leading %(card)s gives your partner a "
        "discard, on a trick that the other side is likely to win."
    ),
    "keeps_her_from_a_partner": lambda _: gettext(
        "Keep the queen: this pass goes to your partner, so she would still be your side's trouble."
    ),
    "hands_to_a_partner": lambda _: gettext(
        "Pass %(cards)s: you have few low cards to guard it, and your partner may have more."
    ),
    "partner_has_every_point": lambda _: gettext("Your partner, %(name)s, has every point so far."),
    "passes_a_partner_a_winner": lambda _: gettext(
        "Pass %(cards)s: a high card helps if your partner tries for the moon."
    ),
    "leaves_it_to_a_partner": lambda _: gettext(
        "Keep out of the way of your partner's moon: %(card)s is less likely than %(rival)s to win"
        " this trick."
    ),
    "feeds_a_partner": lambda _: gettext(
        "Your partner should win this trick, and needs every point for a moon, so add %(card)s."
    ),
    "keeps_a_point_for_a_partner": lambda _: gettext(
        "%(Rival)s could give the other side a point and spoil your partner's moon, so play "
        "%(card)s."
    ),
    "sheds_a_partners_stopper": lambda _: gettext(
        "Be rid of %(card)s: it could win a point and spoil your partner's moon."
    ),
    "chance_of_partners_moon": lambda _: gettext(
        "Your partner's chance of a moon rises from about %(other_number)s%% to %(number)s%%."
    ),
    "sides_risk_of_the_queen": lambda _: gettext(
        "Your side's risk of taking the queen falls from about %(other_number)s%% to %(number)s%%."
    ),
    "sides_hearts_saved": lambda _: gettext(
        "Your side takes about %(amount)s fewer hearts on average."
    ),
    "sides_chance_of_the_jack": lambda _: gettext(
        "Your side's chance of winning the jack rises from about %(other_number)s%% to "
        "%(number)s%%."
    ),
}
