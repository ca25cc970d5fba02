"""Reasons that come from counting the cards, and the false causes that counting rules out."""

from dataclasses import replace

import pytest

from game.coach import GapPart, hint
from game.coach.reasons import merits, moon
from game.coach.reasons.pair import MovePair
from game.engine import Passing, cards
from tests.bots.views import holding
from tests.coach.english import english
from tests.coach.test_plain_reasons import said, tried

LAST_LEAD = holding(
    "3D JD",
    "W:2C N:KC E:TC S:8C N:9S E:8S S:KH W:7S N:7C E:4C S:6C W:AC W:QD N:9D E:QS S:TD "
    "W:TS N:2S E:3S S:QH W:6S N:JH E:KS S:3H E:JS S:5C W:5S N:5H E:AH S:AD W:AS N:4H "
    "E:TH S:7D W:4S N:2H E:9H S:5D W:QC N:8D E:8H S:4D W:JC N:6D E:7H",
    jack_of_diamonds=True,
)
NORTH_HAS_THE_CLUBS = holding(
    "3C 4C 9C TC 5H QH KH 2S",
    "S:2C W:7D N:KC E:JS N:AD E:KD S:8C W:4D N:TD E:9D S:AC W:QS N:AS E:7S S:3S W:TS "
    "N:9S E:JH S:KS W:8S",
)
EAST_HAS_THE_DIAMONDS = holding(
    "3D 7D 8D 9D TD 3S AS",
    "N:2C E:9C S:4C W:8C E:4S S:JS W:7S N:TS S:JD W:KS N:AC E:6D S:8S W:6S N:5S E:KH "
    "S:6H W:5H N:2H E:3H S:8H W:4H N:AH E:TH N:7C E:7H",
)
DEAD_SPADES = holding(
    "8C TC 3S 8S",
    "S:2C W:AC N:KC E:4C W:7C N:5C E:AS S:6C W:JS N:7S E:2S S:KS S:5S W:9S N:6S E:KD "
    "W:4S N:QS E:QH S:TS N:JD E:7D S:AH W:AD W:3H N:8D E:4H S:9H S:6H W:2H N:6D E:JH "
    "E:5D S:5H W:4D N:3D E:TH",
)
TWO_TOP_CARDS = holding(
    "4D 5D 7D QD AD 2H 4H 6H 9H QH",
    "E:2C S:6S W:6C N:5C W:3C N:8C E:4C S:AH N:8S E:TS S:KH W:7S E:KC",
)
BARE_KING = holding(
    "4C 6C 2D 8D QD 6H 2S KS",
    "N:2C E:9C S:7C W:AD E:JD S:TD W:9D N:9S E:7S S:JS W:TS N:4S S:KD W:7D N:JH E:AS "
    "S:7H W:5H N:2H E:4H",
)
STUCK_WITH_HER = holding(
    "8C 9C 9D 8H KH AH JS QS",
    "W:2C N:7C E:TS S:KC S:TC W:KS N:6C E:QH S:9H W:7H N:6H E:5H S:3C W:2S N:4C E:JH "
    "N:9S E:7S S:AS W:6S",
)
ACE_OF_CLUBS = holding("4C 9C AC 6D 7D QD 2H KH 4S 6S 8S 9S KS", passing="across")
JACK_UNDER_THE_ACE = holding(
    "3C 8C KC JD KD 2H 5H 8H 9H QH 4S TS", "N:2C E:AC S:JC W:AS E:AD", jack_of_diamonds=True
)
WEST_HAS_THE_QUEEN = holding(
    "JC 2H 4H 6H 7H QH KH 3S 4S 7S",
    "N:2C E:3C S:KC W:QC S:TS W:9S N:JS E:2S N:6C E:QS S:4C W:AC W:2D N:JD E:6D",
)
ACE_OF_HEARTS_OUT = holding(
    "5H 9H QH 6S 7S TS JS QS",
    "S:2C W:5C N:JC E:QC E:7D S:JD W:TD N:8D S:2D W:9D N:3D E:6D W:2S N:5S E:9S S:8S "
    "E:4S S:KS W:4C N:KH",
)
LOW_HEART_FOR_A_MOON = holding(
    "AC 6D 8D TD AD 8H AH 4S KS",
    "N:2C E:KC S:7C W:QC E:9D S:2D W:QD N:5D W:JD N:4D E:7D S:KD S:3D W:QS N:KH E:QH",
)
NO_POINT_YET = holding(
    "9D QD 2H 4H 6H 9H JH QH",
    "W:2C N:4C E:9C S:KC S:9S W:8S N:6S E:AS E:8D S:KD W:TD N:JD S:6C W:3C N:KS E:5C "
    "S:6D W:5D N:AD E:3D N:TS E:5S",
)


@pytest.mark.parametrize(
    ("view", "best", "rival", "words"),
    [
        (LAST_LEAD, "3D", "JD", "East wins this trick, and can only have the six of hearts left"),
        (NORTH_HAS_THE_CLUBS, "2S", "TC", "Only North has clubs left, and can duck under the ten"),
        (EAST_HAS_THE_DIAMONDS, "TD", "AS", "only East has diamonds left"),
        (DEAD_SPADES, "TC", "8S", "the eight of spades is harmless unless you lead it"),
        (TWO_TOP_CARDS, "AD", "QH", "Each beats every card still out in its suit"),
        (BARE_KING, "6H", "2D", "Your risk of having the queen thrown on a trick of yours"),
        (STUCK_WITH_HER, "9D", "8C", "Your risk of being left to lead the queen"),
        (ACE_OF_CLUBS, "9C QD KH", "9C AC KH", "a high club can go safely on the first trick"),
        (JACK_UNDER_THE_ACE, "KD", "JD", "Your jack of diamonds cannot win this trick"),
    ],
)
def test_the_reason_says_what_the_count_shows(view, best, rival, words):
    assert words in said(view, best, rival)


def test_no_suit_is_called_the_likelier_lead_if_the_discard_itself_changes_that():
    view = holding(
        "4D 5D 9D 2H 8H TH KH AH 5S KS",
        "E:2C S:AC W:9C N:AS S:QS W:JS N:TS E:9S S:3D W:AD N:TD E:7D W:4C N:QH E:KC",
        jack_of_diamonds=True,
    )
    passed, got = cards("6H 4S 8S"), cards("4D KH AH")
    dealt = view.dealt - got | passed
    view = replace(view, passing=Passing.LEFT, dealt=dealt, passed=passed, received=got)
    reasons = [english(hint(view, seed).reason) for seed in range(4)]
    assert [each for each in reasons if "The next lead is likelier" in each] == []


def test_no_card_is_kept_against_a_moon_that_the_move_itself_stops():
    pair = MovePair(WEST_HAS_THE_QUEEN, *tried(WEST_HAS_THE_QUEEN, "KH", "JC"), GapPart.HEARTS)
    assert "merit_keeps_high" not in [each.kind for each in merits.trade_off(pair)]


def test_a_point_given_away_is_not_explained_by_the_card_that_is_kept():
    pair = MovePair(NO_POINT_YET, *tried(NO_POINT_YET, "QH", "QD"), GapPart.OTHER_MOON)
    fact = moon.stopping(pair)
    assert fact is None or fact.kind == "gives_the_first_point"


def test_a_heart_is_not_faulted_for_being_beatable_beside_another_that_is():
    pair = MovePair(ACE_OF_HEARTS_OUT, *tried(ACE_OF_HEARTS_OUT, "QH", "5H"), GapPart.OWN_MOON)
    assert moon.shooting(pair).kind == "moon_keeps_the_lead"


def test_a_moon_that_hangs_on_the_heart_led_names_no_other_weak_spot():
    pair = MovePair(
        LOW_HEART_FOR_A_MOON, *tried(LOW_HEART_FOR_A_MOON, "8H", "TD"), GapPart.OWN_MOON
    )
    assert [each.kind for each in moon.plan(pair)] == ["moon_sign"]
