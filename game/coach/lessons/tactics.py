"""Playing well, in three lessons."""

from game.coach.lessons.exercise import Exercise, Lesson
from game.words import gettext_noop

_MAKE_A_VOID = Exercise(
    hands="QS 4D 3C 8C/KD AD 5C 4S/7S KC 6D 9H/9D 6C 2H 5H",
    earlier=(
        "W 2C 9C TC JC 2S 3S KS 3H QH JH 6H 7D QD TD 8D 2D TH AH 3D JD AC 7C QC 4C "
        "8H AS 6S 7H 4H JS 8S KH 5S 5D TS 9S"
    ),
    ask=gettext_noop(
        "To have no cards of a suit is to have a *void*, and it lets you discard. "
        "You want to be rid of the queen, so lead to make a void."
    ),
    right="4D",
    praise=gettext_noop(
        "%(west)s won and led diamonds again. Thanks to your void, you could discard the queen."
    ),
    cost=gettext_noop(
        "That made no void. %(north)s won and led a spade, so you had to play the queen, and "
        "she cost you 13 points."
    ),
    cost_of={"QS": gettext_noop("Nobody beats your queen, so she costs you 13 points.")},
    tricks_if_right=2,
    tricks_if_wrong=2,
)
_USE_A_GUARD = Exercise(
    hands="3S QS 4D 6C/JS 7D 9D JD/5S 2H 3H 4H/8S 8C TC QC",
    earlier=(
        "N 2C KC AC JC 3C QH 9H 7C AH 7H KH 6H 9C 5C 4S KD TH 2D 2S JH 8D AD 5D TD "
        "8H 4C 7S 5H 6S 9S AS KS QD 3D TS 6D"
    ),
    ask=gettext_noop(
        "%(west)s leads a spade, hoping to force out your queen. A low card that you can play "
        "instead of a high one is a *guard*. Use yours."
    ),
    right="3S",
    praise=gettext_noop("Your three ducks the trick, and the queen can wait for a discard."),
    cost=gettext_noop("Your queen is the highest spade here, so she costs you 13 points."),
)
_KEEP_A_GUARD = Exercise(
    hands="3S QS 4D 5D/JS 9S KD 8C/5S 9D 6S TC/8S JD 7S QC",
    earlier=(
        "N 2C AC 6C 5C 7C 5H JC 3C 3D AD 6D 8D 6H 2H 3H 8H 2S 4S KS TS 9H 7H 4H JH "
        "AH QH KH TH 9C 4C AS KC 2D 7D TD QD"
    ),
    ask=gettext_noop(
        "The others will keep leading spades to force out your queen. "
        "Choose a lead that leaves her guarded."
    ),
    right="4D 5D",
    praise=gettext_noop(
        "%(west)s won and led a spade, but you still had your guard to play. "
        "So keep low spades, and do not pass them."
    ),
    cost=gettext_noop(
        "That was her only guard. %(west)s won and led spades again, and your queen cost you "
        "13 points."
    ),
    cost_of={"QS": gettext_noop("Nobody beats your queen, so she costs you 13 points.")},
    tricks_if_right=2,
    tricks_if_wrong=2,
)

_LEAD_A_LOSER = Exercise(
    hands="2D 9C KC AC/4H 5H 8D 3S/7H 8H TD 5S/JH QH 5D 7S",
    earlier=(
        "N 2C 4C JC 8C 6C 2H QC 3C TC 7C 5C 7D 8S TS JS QS 9S 6S AS 4S JD 6D 9D 4D "
        "3H 2S 6H 9H KH TH KS AH QD 3D KD AD"
    ),
    ask=gettext_noop(
        "Late in a hand, the lead is a trap. Nobody else has clubs, and they all hold hearts. "
        "Lead a card that is sure to lose."
    ),
    right="2D",
    praise=gettext_noop(
        "%(winner)s has the lead now, and your clubs can all be discarded. "
        "A card that gives up the lead is an *exit card*."
    ),
    cost=gettext_noop("Your club wins, and all three players discard hearts on it: 3 points."),
)
_STAY_OFF_LEAD = Exercise(
    hands="KC AC 4D KD/8D 4H 5H 3S/5D 7H 8H 5S/6D JH QH 7S",
    earlier=(
        "S 2C 6C 3C 8C 7C 4C 3H AH QC TC TH 2H JC 5C QS 8S TD 3D 2D 7D 2S TS JS 9S "
        "6H KH 9H 9C 6S 4S AS KS QD AD 9D JD"
    ),
    ask=gettext_noop(
        "This trick holds no points, but its winner must lead. After it, nobody else has "
        "diamonds or clubs. Do you want it?"
    ),
    right="4D",
    praise=gettext_noop("%(winner)s has to lead, and you can discard on every trick that is left."),
    cost=gettext_noop(
        "You won, and had no exit card. Your next lead collected 3 points, and you are still "
        "stuck with the lead."
    ),
    tricks_if_wrong=2,
)
_DUCK_HIGH = Exercise(
    hands="2D 9D 3C 4C/TD 5D 9C 3S/6D 7H TC 5S/7D JH JC 7S",
    earlier=(
        "N 2C KC 5C 7C 6C 8C QC AC AS 8S 2H 4S JS 6S QH QS AH 9H 5H 4H TS KS 2S 4D "
        "6H TH 3H 9S 8H KD AD KH JD 8D 3D QD"
    ),
    ask=gettext_noop(
        "Both of your diamonds duck under the ten. Spend one, and keep the one that will keep "
        "you out of the lead next time."
    ),
    right="9D",
    praise=gettext_noop(
        "Diamonds came again, with two hearts on them, and your two ducked. "
        "So duck with the highest card that you can."
    ),
    cost=gettext_noop(
        "Diamonds came again, and your nine had to win. You took 2 points, and the lead."
    ),
    tricks_if_right=2,
    tricks_if_wrong=2,
)

_TAKE_A_POINT = Exercise(
    hands="3H KH/QH AC/4H 7D/6H 5S",
    earlier=(
        "E 2C 8C 7C 9C TS KS 3S AS 2D JD AD 6D QC JC 6C KC KD 5D 8D 3D QD JS 4D 9S "
        "4C 6S TD 3C 9D 8S 2S 7S 5C 7H AH TC QS 2H 4S 8H JH TH 5H 9H"
    ),
    ask=gettext_noop(
        "%(west)s has every point so far, and is about to shoot the moon. "
        "For once, ducking is not the answer."
    ),
    right="KH",
    praise=gettext_noop("You take 4 points, and there is no moon. That is far better than 26."),
    cost=gettext_noop("You ducked, so %(west)s took every point, and you get 26."),
    tricks_if_wrong=2,
)
_GIVE_A_POINT = Exercise(
    hands="8C 9C 6H/4D AS AH/KD 5S 3S/2D 7S 4C",
    earlier=(
        "E 2C KC 6C 5C JC AC JH 3C TH JD TC 8H JS 6S 9S 7D KH KS 8S 5H 3D 6D 9D 7C "
        "2S QC TS 4S 7H QD QS 4H 9H AD 5D 2H QH TD 8D 3H"
    ),
    ask=gettext_noop(
        "Again %(west)s has every point, but %(north)s is winning this trick. "
        "Can you stop the moon at no cost to yourself?"
    ),
    right="6H",
    praise=gettext_noop("%(winner)s takes 1 point, so nobody can have them all."),
    cost=gettext_noop("You kept your heart, and %(west)s won it later. The moon gives you 26."),
    tricks_if_wrong=3,
)
_KEEP_A_STOPPER = Exercise(
    hands="4D AH/AC 9H/7D 8D/4S 6S",
    earlier=(
        "W 2C 8C 7S 7C JD 6D 9D 8S 4C 5H KS 9C JC 7H QD AS QC 2D 2H 5D 3C JH KH 8H "
        "6H 9S 3H 4H TC 2S 3D 5S 6C QS TS AD KC 3S TH QH 5C JS TD KD"
    ),
    ask=gettext_noop(
        "%(west)s has every point, and still holds a heart. A card that can win a point is a "
        "*stopper*. Discard, but keep yours."
    ),
    right="4D",
    praise=gettext_noop("Your ace won the last trick. It cost you 2 points, and saved you 24."),
    cost=gettext_noop("That ace was your stopper. %(west)s took every point, and you get 26."),
    tricks_if_right=2,
    tricks_if_wrong=2,
)

LESSONS = (
    Lesson(
        "voids", gettext_noop("Short suits, low cards"), (_MAKE_A_VOID, _USE_A_GUARD, _KEEP_A_GUARD)
    ),
    Lesson(
        "lead", gettext_noop("Let others go first"), (_LEAD_A_LOSER, _STAY_OFF_LEAD, _DUCK_HIGH)
    ),
    Lesson(
        "stopping",
        gettext_noop("A point well spent"),
        (_TAKE_A_POINT, _GIVE_A_POINT, _KEEP_A_STOPPER),
    ),
)
