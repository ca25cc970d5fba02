"""Positions from real deals, with South to move."""

from tests.bots.views import holding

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
