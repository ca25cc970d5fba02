"""What a hint says where it makes no difference which card is played. Nothing is simulated."""

from game.coach.reasons.rule import sentence
from game.words import gettext_noop

ONLY_CARD = sentence("only_card", gettext_noop("This is the only card that you may play."))
NOTHING_AT_STAKE = sentence(
    "nothing_at_stake", gettext_noop("Every point has been taken, so any card will do.")
)
ALL_EQUAL = sentence(
    "all_equal", gettext_noop("The cards that you may play are all equal now, so any will do.")
)
