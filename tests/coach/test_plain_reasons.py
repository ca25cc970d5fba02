"""A reason says why, calls a certainty certain, and never argues for the rival."""

from dataclasses import replace

import pytest

from game.coach import GapPart, Reason, Statement, hint
from game.coach.reasons import certain, close, explain, moon, stakes
from game.coach.reasons.pair import MovePair
from game.coach.samples import NOBODY, Samples
from game.coach.simulation import Simulation
from game.engine import cards
from tests.bots.views import holding
from tests.coach.english import english

NO_WINNER_LEFT = holding(
    "4C 6H",
    "W:2C N:JC E:KS S:9C N:AD E:KD S:TD W:9D N:JD E:8D S:5D W:6D N:TC E:9S S:8C W:AC "
    "W:3D N:QS E:2D S:JS W:AS N:TS E:7S S:5S W:KC N:3C E:TH S:7C W:2H N:5H E:4H S:3H "
    "N:8S E:9H S:KH W:AH N:6S E:7H S:QH W:JH N:4S E:QD S:8H W:QC N:3S E:7D",
)
LOW_SPADES = holding(
    "4C 5C 8C 3S 6S",
    "W:2C N:AC E:QC S:JC N:7S E:9S S:JS W:TS S:6C W:QS N:KC E:7C N:TC E:3C S:9C W:AH "
    "N:4S E:KS S:AS W:KH S:4H W:7H N:2S E:5H W:JD N:9D E:KD S:8H E:4D S:3H W:TD N:7D "
    "W:8D N:6D E:JH",
)
ONE_HEART_OUT = holding(
    "3C 6C 7C 9C 5S",
    "W:2C N:AC E:8C S:TC N:JS E:3S S:7S W:8S N:TS E:AH S:6S W:2S N:8H E:2H S:5H W:6H "
    "N:7H E:QH S:JH W:TH E:JD S:QS W:TD N:KS E:9H S:4H W:3H N:9S E:2D S:AS W:AD N:4S "
    "W:9D N:KC E:8D",
    jack_of_diamonds=True,
)
ACE_OR_TEN = holding(
    "5C 8C TC TD AD 2H 4H 5H 7H 9H TH", "S:2C W:KC N:QC E:9C W:9S N:7S E:8S S:5S W:4S N:JS E:6S"
)
LAST_TO_PLAY = holding(
    "7C 8C AC 7D JD KD JH AH 5S TS",
    "E:2C S:3C W:TC N:9C W:4S N:7H E:3S S:8S S:3D W:AD N:QD E:QS W:2S N:6H E:9S",
)
TOP_QUEEN = holding(
    "TD JD 3H JH 4S 5S QS",
    "E:2C S:5C W:QC N:9C W:JC N:4C E:TC S:KC S:AC W:AS N:QH E:8C S:2H W:AH N:TH E:9H "
    "W:8S N:TS E:JS S:7S E:5H S:7H W:6H N:KS",
)
SURE_CLUB = holding(
    "9C JC AC 4D JD AD TH AH 4S",
    "W:2C N:8C E:4C S:QC S:AS W:JS N:8S E:KS S:QS W:7S N:KH E:TS S:9D W:QD N:7D E:TD "
    "W:TC N:7C E:8D",
)
LOW_LEADS = holding(
    "4C 5C 8C 3H 4H 8H 3S 6S",
    "W:2C N:AC E:QC S:JC N:7S E:9S S:JS W:TS S:6C W:QS N:KC E:7C N:TC E:3C S:9C W:AH "
    "N:4S E:KS S:AS W:KH",
)
ONE_EXIT = holding(
    "TC KC 3H 8H KS",
    "S:2C W:QC N:4C E:9C W:8C N:KD E:7C S:JC S:QS W:JS N:TS E:AS E:6D S:4D W:8D N:5D "
    "W:7D N:JD E:KH S:AD S:AC W:3D N:TD E:6C S:AH W:QH N:9D E:TH S:QD W:JH N:2D E:9H",
)
ALL_WINNERS = holding(
    "AC 3H 6S 9S KS",
    "N:2C E:QC S:7C W:JC E:5C S:6C W:KC N:9C W:9D N:KD E:JD S:TD N:7S E:TS S:4S W:8S "
    "E:4D S:QD W:7D N:6D S:5S W:QS N:3S E:AS E:2D S:JS W:KH N:5D N:8C E:AH S:3C W:4C "
    "N:3D E:AD",
)
GUARDED_QUEEN = holding(
    "3C 6C 7C 9C 4H 5S QS AS",
    "W:2C N:AC E:8C S:TC N:JS E:3S S:7S W:8S N:TS E:AH S:6S W:2S N:8H E:2H S:5H W:6H "
    "N:7H E:QH S:JH W:TH E:JD",
    jack_of_diamonds=True,
)
GUARDED_HEART = holding(
    "4C 4D KD 3H 5H 7H JH QH",
    "W:2C N:9C E:6C S:KC S:AD W:6D N:TD E:JD S:QS W:9S N:TS E:JS S:QD W:6H N:8D E:9D "
    "S:9H W:2S N:4H E:AH E:4S",
)
LONG_HEARTS = holding(
    "KD 3H 7H TH JH KH",
    "N:2C E:KC S:9C W:TC E:7D S:6D W:5D N:AC E:5C S:3C W:6C N:JC N:5S E:TS S:8S W:9S "
    "E:4C S:7C W:QS N:AH S:KS W:JS N:7S E:6S S:AD W:QD N:QH E:4D",
)
TWO_HIGH_DIAMONDS = holding("4C KC 4D QD KD 3H 4H 5H 7H 8H JH TS QS", passing="across")
LOW_HEART = holding("6C 7C JC KC AC 6D 9D KD 2H 5H 2S 3S QS", passing="left")
NO_RUN = holding("2C KC AC 4D QD AD 3H 8H TH KH AH KS AS", passing="right")


def tried(view, best, rival):
    results = [Samples(cards(best)), Samples(cards(rival))]
    Simulation(view, 0).run(results, 96)
    return results


def said(view, best, rival):
    return english(explain(view, *tried(view, best, rival)))


@pytest.mark.parametrize(
    ("view", "best", "rival", "words"),
    [
        (NO_WINNER_LEFT, "6H", "4C", "so you cannot win another"),
        (LOW_SPADES, "6S", "8C", "low enough cards to duck every lead"),
        (ONE_HEART_OUT, "5S", "9C", "you never won another trick"),
        (ACE_OR_TEN, "AD", "TD", "it wins any diamond trick, and the queen of spades could land"),
    ],
)
def test_a_verdict_comes_with_its_reason(view, best, rival, words):
    assert words in said(view, best, rival)


@pytest.mark.parametrize(
    ("view", "best", "rival", "words"),
    [
        (LAST_TO_PLAY, "TS", "5S", "Take this trick and its 1 point with the ten"),
        (TOP_QUEEN, "JD", "QS", "No higher spade is out: lead the queen and you take her yourself"),
    ],
)
def test_a_certainty_is_not_worded_as_a_chance(view, best, rival, words):
    assert words in said(view, best, rival)


@pytest.mark.parametrize(
    ("view", "best", "rival", "words"),
    [
        (LOW_LEADS, "4H", "3S", "The four of hearts is likelier to give up the lead"),
        (ONE_EXIT, "KS", "3H", "it is your only card that can be beaten"),
        (ALL_WINNERS, "AC", "KS", "gains little while you hold another top spade"),
        (GUARDED_QUEEN, "4H", "QS", "the four of hearts: it could be forced to win"),
        (GUARDED_QUEEN, "4H", "QS", "The queen can wait"),
        (GUARDED_HEART, "KD", "QH", "low hearts enough to protect the queen of hearts"),
        (LOW_HEART, "9D KD QS", "9D 2H QS", "Keep the two of hearts"),
        (LOW_HEART, "9D KD QS", "9D 2H 2S", "Pass the queen"),
    ],
)
def test_the_reason_fits_the_move_and_answers_for_its_rival(view, best, rival, words):
    assert words in said(view, best, rival)


def test_the_queen_alone_is_always_the_spade():
    reason = Reason((Statement("pays_now"),), best=cards("QC"), rival=cards("4C"))
    assert "spend the queen of clubs now, and keep the four," in english(reason)


def test_high_cards_are_passed_together_and_not_for_their_guards():
    reason = english(hint(TWO_HIGH_DIAMONDS, 0).reason)
    assert "Pass the queen of diamonds and the king of diamonds: a high club can go" in reason


def test_passes_of_touching_cards_are_called_alike():
    reason = said(TWO_HIGH_DIAMONDS, "3H KD QS", "4H KD QS")
    assert "neighbours in rank" in reason


def test_the_last_to_play_is_sure_of_the_lead_for_a_moon():
    pair = MovePair(SURE_CLUB, *tried(SURE_CLUB, "AC", "9C"), GapPart.OWN_MOON)
    assert certain.sharpened(pair, moon.shooting(pair)).kind == "moon_is_sure_of_the_lead"


def test_a_moon_takes_the_lead_although_no_card_still_out_separates_the_two():
    view = holding("3D 7D 8D 9D JD KD AD 2S 5S 7S JS AS", "N:2C E:8C S:5C W:AC W:TD N:KS E:QD")
    pair = MovePair(view, *tried(view, "AD", "JD"), GapPart.OWN_MOON)
    assert moon.shooting(pair).kind == "moon_takes_the_lead"


def test_a_pass_for_the_match_gives_its_idea():
    view = replace(
        holding("4C 9C TC AC 6D 7D 9D KD 4H 5H KH 3S 6S", passing="across"), totals=(57, 98, 54, 66)
    )
    assert "Pass the king of hearts" in said(view, "TC KD KH", "9C TC AC")


def test_a_moons_plan_names_the_suit_to_draw_and_the_sign_to_give_up():
    plan = "Use your top hearts to draw the rest, and give up if anyone else takes a point."
    assert plan in said(LONG_HEARTS, "KD", "3H")


def test_a_moons_plan_claims_no_run_that_is_not_there():
    pair = MovePair(NO_RUN, *tried(NO_RUN, "2C 4D 8H", "TH KH AS"), GapPart.OWN_MOON)
    (plan,) = moon.plan(pair)
    assert plan.kind == "moon_danger"


def test_a_far_fetched_moon_is_called_a_long_shot_and_gets_no_plan():
    pair = MovePair(SURE_CLUB, *tried(SURE_CLUB, "AC", "9C"), GapPart.OWN_MOON)
    for samples, moons in ((pair.best, 12), (pair.rival, 2)):
        samples.shooter[:], samples.shooter[:moons] = NOBODY, pair.seat
    kinds = [each.kind for each in stakes.at_stake(pair, moon.shooting(pair))]
    assert kinds == ["moon_is_a_long_shot", "moon_sign"]


def test_a_close_call_gives_the_other_side_too():
    pair = MovePair(LAST_TO_PLAY, *tried(LAST_TO_PLAY, "TS", "5S"), GapPart.HEARTS)
    pair.rival.loss = pair.best.loss
    assert [each.kind for each in close.verdict(pair, Statement("pays_now"))] == ["rival_ducks"]


def test_a_gap_that_is_large_but_unsure_is_not_called_slight():
    pair = MovePair(LAST_TO_PLAY, *tried(LAST_TO_PLAY, "TS", "5S"), GapPart.HEARTS)
    pair.rival.loss = pair.best.loss + [6, -4] * 48
    assert [each.kind for each in close.verdict(pair, Statement("pays_now"))] == ["leans"]


def test_no_points_are_feared_when_none_is_left_to_throw():
    plays = (
        "S:2C W:3C N:4C E:AC E:AD S:2D W:AH N:KH E:KD S:3D W:QH N:JH E:QD S:4D W:TH N:9H "
        "E:JD S:5D W:8H N:7H E:TD S:6D W:6H N:5H E:9D S:7D W:4H N:3H E:5C S:KC W:QS N:6C"
    )
    view = holding("8D 2H 7C 2S 3S", plays)
    assert "throw points" not in said(view, "7C", "8D")
