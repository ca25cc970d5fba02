"""Positions with one plainly right card, for the tests of the bots and the coach."""

from dataclasses import replace

from tests.bots.views import holding

OPENING = "S:2C W:3C N:4C E:AC  E:5C S:KC W:6C N:7C  S:8C W:9C N:QC E:TC"
QUEEN_ON_THE_TABLE = holding(
    "KD 4D",
    f"""{OPENING}  N:2S E:3S S:AS W:4S  S:5S W:6S N:7S E:KS  E:8S S:9S W:JS N:TS
    W:2D N:3D E:AD S:5D  E:7D S:8D W:9D N:QD  N:JC E:AH S:KH W:JD  N:2H E:QH S:3H W:4H
    E:5H S:6H W:JH N:TH  W:TD N:QS E:6D""",
)
ACE_OF_SPADES_ON_THE_TABLE = holding(
    "KS QS",
    f"""{OPENING}  N:3S E:4S S:JS W:6S  S:7S W:TS N:8S E:9S  W:2D N:3D E:AD S:4D
    E:5D S:6D W:7D N:KD  N:8D E:9D S:TD W:QD  W:JD N:JC E:AH S:KH  W:2H N:3H E:QH S:4H
    E:5H S:6H W:TH N:JH  N:5S E:AS""",
)
NOBODY_HAS_DIAMONDS = holding(
    "4D 3D 3C",
    """S:2C W:4C N:5C E:AC  E:2D S:AD W:5D N:6D  S:7D W:KD N:8D E:9D  W:2S N:3S E:AS S:4S
    E:5S S:6S W:KS N:QS  W:7S N:JS E:8S S:6C  N:9S E:TS S:7C W:AH  E:2H S:3H W:KH N:4H
    W:TD N:QH E:JH S:JD  S:QD W:TH N:9H E:8H""",
)
WEST_IS_SHOOTING = holding(
    "TH 2H",
    """S:2C W:AC N:3C E:4C  W:KC N:5C E:6C S:7C  W:QC N:8C E:9C S:TC  W:AS N:2S E:3S S:4S
    W:KS N:5S E:6S S:7S  W:QS N:8S E:9S S:TS  W:AD N:4D E:5D S:6D  W:KD N:7D E:8D S:9D
    W:JC N:QD E:JD S:6H  W:JS N:TD E:7H S:8H  W:KH N:QH E:JH S:9H  W:5H N:4H E:3H""",
)


def with_totals(view, *totals):
    return replace(view, totals=totals)


# East's ace of clubs must win, and South has none left.
EAST_TAKES_IT = holding(
    "4D 5D JD AD JH QH 2S 4S 8S QS",
    "E:2C S:6C W:9C N:KC  N:9D E:6D S:QD W:KD  W:8C N:7C E:5C S:4C  W:3C N:JC E:AC",
)
