"""A player who is about to blunder."""

from game.table import actions
from tests.coach.deals import BEFORE_THE_BLUNDER, BLUNDERED, address_of
from tests.web.visitor import Visitor


def before_the_blunder(totals=(0, 0, 0, 0)):
    """At the practice table, where any totals will do."""
    link = address_of(BLUNDERED).split("/")[2]
    return actions.start_practice(link, BEFORE_THE_BLUNDER.play_count, totals).game


def watched(game):
    visitor = Visitor(game, kind=game.mode.value)
    visitor.client.cookies["hearts_options"] = "word_in_time=1"
    return visitor
